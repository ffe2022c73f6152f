package dev.irefine.model.vector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.model.cell.Cells;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LabelBytesTest {
  private static final Object[] CELLS = {
    null, "", "5", 5L, "Aa", "BB", "é", "?", "\uD83D", "eight by", "eight byt", "true", true
  };

  @Test
  void equalLabelsAgreeInEveryEncoding() {
    var random = new Random(4);
    for (int trial = 0; trial < 5000; trial++) {
      Vector one = vector(random);
      Vector other = vector(random);
      boolean same = Cells.label(one.get(1)).equals(Cells.label(other.get(1)));
      assertThat(LabelBytes.equal(one, 1, other, 1)).isEqualTo(same);
      if (same) {
        assertThat(hashes(one)[1]).isEqualTo(hashes(other)[1]);
      }
    }
  }

  private static Vector vector(Random random) {
    Object[] cells = random.ints(3, 0, CELLS.length).mapToObj(i -> CELLS[i]).toArray();
    return random.nextBoolean()
        ? Vectors.flat(cells)
        : DictionaryVector.of(Vectors.flat(cells), new char[] {1, 2, 2});
  }

  private static long[] hashes(Vector vector) {
    var hashes = new long[vector.size()];
    LabelBytes.mixInto(hashes, vector);
    return hashes;
  }
}
