package dev.irefine.engine.group;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vectors;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CellKindTest {
  private static final Object[] NUMBERS = {
    null, 0L, -1L, Long.MAX_VALUE, 2.5, -0.0, Double.NaN, Double.NEGATIVE_INFINITY
  };

  /** Some longs have the bits of NaN. */
  @Test
  void numbersHaveTheKindsOfTheirCellsInEveryEncoding() {
    var random = new Random(1);
    for (int trial = 0; trial < 500; trial++) {
      var cells = new Object[1 + random.nextInt(6)];
      Arrays.setAll(cells, row -> NUMBERS[random.nextInt(NUMBERS.length)]);
      BitSet rows = Vectors.rowsWhere(cells.length, row -> random.nextBoolean());
      List<CellKind> expected = rows.stream().mapToObj(row -> CellKind.of(cells[row])).toList();
      NumberVector decoded = NumberVector.of(Vectors.of(cells));

      assertThat(IntStream.range(0, cells.length).mapToObj(decoded::get)).containsExactly(cells);
      assertThat(CellKind.among(decoded, rows)).isEqualTo(Set.copyOf(expected));
      assertThat(CellKind.among(Vectors.of(cells), rows)).isEqualTo(Set.copyOf(expected));
    }
  }
}
