/**
 * Separated values. A quote opens only at the start of a field, and a record ends at a line break
 * outside quotes. {@code Sniffer} finds the dialect from a sample, and tasks read the file in it.
 */
package dev.irefine.formats.csv;
