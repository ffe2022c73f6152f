/**
 * Turns rows that a parser gives one by one into a stored grid, in tasks and in bounded memory. A
 * format writes a {@link dev.irefine.grid.format.stream.RowStream} and hands it to {@link
 * dev.irefine.grid.format.stream.StreamedTable}.
 */
package dev.irefine.grid.format.stream;
