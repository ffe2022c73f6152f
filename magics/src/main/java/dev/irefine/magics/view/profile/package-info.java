/** The view of {@code %describe}. */
package dev.irefine.magics.view.profile;
