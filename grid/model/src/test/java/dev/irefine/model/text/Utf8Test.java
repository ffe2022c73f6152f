package dev.irefine.model.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;

class Utf8Test {
  /** Each edge of the ranges that the standard allows. */
  private static final byte[] EDGES =
      HexFormat.of().parseHex("00417f808f909fa0bfc0c1c2dfe0e1ecedeeeff0f1f3f4f5ff");

  @Test
  void judgesBytesAsTheJdkDoes() {
    var random = new Random(1);
    int valid = 0;
    for (int trial = 0; trial < 300_000; trial++) {
      var bytes = new byte[1 + random.nextInt(20)];
      int from = random.nextInt(bytes.length);
      for (int i = Math.min(bytes.length, from + 1 + random.nextInt(4)) - 1; i >= from; i--) {
        bytes[i] = EDGES[random.nextInt(EDGES.length)];
      }
      boolean expected =
          !UTF_8
              .newDecoder()
              .decode(ByteBuffer.wrap(bytes), CharBuffer.allocate(20), true)
              .isError();
      assertThat(Utf8.isValid(bytes)).as(() -> Arrays.toString(bytes)).isEqualTo(expected);
      valid += expected ? 1 : 0;
    }
    assertThat(valid).isBetween(10_000, 290_000);
  }
}
