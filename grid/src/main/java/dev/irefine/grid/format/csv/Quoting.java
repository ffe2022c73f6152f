package dev.irefine.grid.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Serializable;

/**
 * How cells become fields.
 *
 * @param alone whether the field may be all that a reader sees of a line. It is then quoted if it
 *     is empty or has any usual separator, so that it is neither skipped nor cut by a wrong guess
 */
record Quoting(char separator, boolean alone, boolean neutralisesFormulas) implements Serializable {
  /** By byte, whether it calls for quotes. A longer separator is known by its first byte. */
  boolean[] specialBytes() {
    var special = new boolean[256];
    ("\"\r\n" + (alone ? Separators.USUAL : "")).chars().forEach(c -> special[c] = true);
    special[separatorBytes()[0] & 0xFF] = true;
    return special;
  }

  byte[] separatorBytes() {
    return String.valueOf(separator).getBytes(UTF_8);
  }
}
