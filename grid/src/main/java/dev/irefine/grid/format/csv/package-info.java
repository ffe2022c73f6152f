/**
 * Separated values. A quote opens only at the start of a field, and closes at the next quote that
 * is not doubled. A record ends at a line break outside quotes.
 */
package dev.irefine.grid.format.csv;
