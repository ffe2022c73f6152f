/** The view of {@code %describe}, which borrows the facets' charts. */
package dev.irefine.magics.view.profile;
