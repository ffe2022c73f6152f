package dev.irefine.grid.format.csv;

import java.io.Serializable;

/**
 * Whole records, from one position in bytes up to another.
 *
 * @param records how many, empty lines included
 */
record Span(long from, long to, int records) implements Serializable {
  long bytes() {
    return to - from;
  }
}
