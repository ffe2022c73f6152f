/** What the user is told when a request cannot be met. */
package dev.irefine.model.error;
