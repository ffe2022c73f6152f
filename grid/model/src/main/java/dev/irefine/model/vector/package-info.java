/** The cells of one column in one block of rows, in the most compact form that fits them. */
package dev.irefine.model.vector;
