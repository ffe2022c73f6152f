package dev.irefine.model.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BytesTest {
  /** The delimiters, their neighbours, and the same with the high bit set. */
  private static final byte[] ALPHABET = HexFormat.of().parseHex("0a0d2c090b0c2b2d008a8dacff61");

  private final Random random = new Random(1);

  @Test
  void delimitersAreFoundAsByLookingAtEachByte() {
    for (int trial = 0; trial < 3000; trial++) {
      int sparseness = 1 + random.nextInt(40);
      var bytes = new byte[random.nextInt(300)];
      for (int i = 0; i < bytes.length; i++) {
        bytes[i] =
            random.nextInt(sparseness) == 0
                ? ALPHABET[random.nextInt(ALPHABET.length)]
                : (byte) 'x';
      }
      var delimiters = new Delimiters(bytes, (byte) ',');
      for (int from = 0; from <= bytes.length; ) {
        int expected = from;
        while (expected < bytes.length && ",\r\n".indexOf(bytes[expected]) < 0) {
          expected++;
        }
        assertThat(delimiters.find(from)).isEqualTo(expected);
        from = expected + 1 + (random.nextInt(5) == 0 ? random.nextInt(100) : 0);
      }
    }
  }

  @Test
  void aCopyIsWholeAndLeavesWhatLiesBeforeIt() {
    for (int trial = 0; trial < 3000; trial++) {
      var source = new byte[80];
      random.nextBytes(source);
      var target = new byte[80];
      int length = random.nextInt(50);
      int from = random.nextInt(81 - length);
      int at = random.nextInt(81 - length);
      var expected = new byte[at + length];
      System.arraycopy(source, from, expected, at, length);

      assertThat(Bytes.copy(source, from, target, at, length)).isEqualTo(at + length);

      assertThat(Arrays.copyOf(target, at + length)).isEqualTo(expected);
    }
  }
}
