/**
 * Turns rows that a parser gives one by one into a stored grid, in tasks and in bounded memory. A
 * format writes a {@link dev.irefine.formats.stream.RowStream} and hands it to {@link
 * dev.irefine.formats.stream.StreamedTable}.
 */
package dev.irefine.formats.stream;
