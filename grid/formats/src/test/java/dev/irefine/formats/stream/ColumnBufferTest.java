package dev.irefine.formats.stream;

import static dev.irefine.formats.stream.ColumnBuffer.BATCH_ROWS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.model.cell.CellError;
import dev.irefine.model.vector.DictionaryVector;
import dev.irefine.model.vector.Vector;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ColumnBufferTest {
  private static final List<Object> ODD_CELLS =
      List.of("ash", "", "half \uD83D", 7L, 0.5, true, new CellError("bad"));

  @Test
  void itGivesBackItsCellsWhereverBatchesEnd() {
    for (int seed = 0; seed < 100; seed++) {
      var random = new Random(seed);
      var cells = new Object[random.nextInt(1, 4) * BATCH_ROWS + random.nextInt(-1, 2)];
      for (int row = random.nextInt(cells.length); row < cells.length; ) {
        cells[row] = "Köln " + random.nextInt(1 + seed * seed);
        row += random.nextInt(200) == 0 ? 2 * BATCH_ROWS : random.nextInt(1, 3);
      }
      cells[random.nextInt(cells.length)] = ODD_CELLS.get(seed % ODD_CELLS.size());
      Vector built = build(cells);
      assertThat(IntStream.range(0, built.size()).mapToObj(built::get).toArray())
          .as("seed %d", seed)
          .isEqualTo(cells);
    }
  }

  @Test
  void valuesThatRepeatShareOneDictionary() {
    for (List<?> values : List.of(List.of("ash", "elm"), List.of("ash", ""), List.of(1L, 2L))) {
      Vector built =
          build(IntStream.range(0, 3 * BATCH_ROWS).mapToObj(row -> values.get(row % 2)).toArray());
      assertThat(((DictionaryVector) built).entries().size()).isEqualTo(2);
    }
  }

  private static Vector build(Object[] cells) {
    var buffer = new ColumnBuffer();
    IntStream.range(0, cells.length)
        .filter(row -> cells[row] != null)
        .forEach(row -> buffer.set(row, cells[row]));
    return buffer.build(cells.length);
  }
}
