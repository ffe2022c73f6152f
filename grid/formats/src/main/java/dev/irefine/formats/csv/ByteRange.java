package dev.irefine.formats.csv;

import java.io.Serializable;

/**
 * Whole records, from one position in bytes up to another.
 *
 * @param records how many, empty lines included. For a range that was guessed, the most that it may
 *     have
 */
record ByteRange(long from, long to, int records) implements Serializable {
  long bytes() {
    return to - from;
  }
}
