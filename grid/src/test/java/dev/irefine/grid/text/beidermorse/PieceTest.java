package dev.irefine.grid.text.beidermorse;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.apache.commons.lang3.RandomStringUtils;
import org.junit.jupiter.api.Test;

class PieceTest {
  @Test
  void piecesKeepTheirOrderWhenTheyOutgrowAWord() {
    var random = new Random(1);
    var expected = new StringBuilder();
    Piece all = Piece.NONE;
    for (int i = 0; i < 100; i++) {
      String first = letters(random);
      String second = letters(random);
      expected.append(first).append(second);
      all = all.then(Piece.plain(Packed.of(first)).then(Piece.plain(Packed.of(second))));
    }

    var tape = new Tape();
    for (Piece piece = all; piece != null; piece = piece.rest()) {
      tape.append(piece.runs());
    }
    assertThat(tape).hasToString(expected.toString());
  }

  private static String letters(Random random) {
    return RandomStringUtils.random(random.nextInt(9), 'a', 'z', true, false, null, random);
  }
}
