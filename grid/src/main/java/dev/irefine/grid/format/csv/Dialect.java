package dev.irefine.grid.format.csv;

import java.io.Serializable;

/**
 * How the records of a file are written.
 *
 * @param lineBreak what ends the file's lines, which inside quotes is read as a line feed
 */
record Dialect(char separator, String lineBreak) implements Serializable {}
