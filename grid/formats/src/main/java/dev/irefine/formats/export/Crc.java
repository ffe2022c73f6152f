package dev.irefine.formats.export;

import java.io.Serializable;

/** The CRC-32 and the length of some bytes. Two can be combined without reading the bytes again. */
record Crc(int value, long length) implements Serializable {
  // Polynomials over GF(2), with the lowest power in the highest bit.
  private static final int MODULUS = 0xEDB88320;
  private static final int X_TO_THE_8 = 1 << 23;

  /**
   * The checksum of these bytes followed by the later ones. Each later byte multiplies the earlier
   * remainder by x⁸. Takes O(log length) time.
   */
  Crc then(Crc later) {
    int shifted = value;
    int power = X_TO_THE_8;
    for (long rest = later.length; rest != 0; rest >>>= 1) {
      shifted = (rest & 1) == 0 ? shifted : multiply(shifted, power);
      power = multiply(power, power);
    }
    return new Crc(shifted ^ later.value, length + later.length);
  }

  private static int multiply(int left, int right) {
    int product = 0;
    int term = right;
    for (int rest = left; rest != 0; rest <<= 1) {
      product ^= rest < 0 ? term : 0;
      term = (term >>> 1) ^ ((term & 1) == 0 ? 0 : MODULUS);
    }
    return product;
  }
}
