package dev.irefine.model.vector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VectorLawsTest {
  private static final List<List<Object>> PALETTES =
      List.of(
          Arrays.asList("", null, "a", "é", "東京", "🙂"),
          Arrays.asList("a", "\ud83d"),
          Arrays.asList(3L, 3.0, -0.0, 0.0, Double.NaN, Long.MIN_VALUE, null),
          Arrays.asList(true, "true", new CellError("no"), 1L, OffsetDateTime.MIN),
          Arrays.asList("same"));

  private final Random random = new Random(7);

  @Test
  void encodingAndTakingKeepEveryCell() {
    for (int trial = 0; trial < 300; trial++) {
      Object[] cells = cells(1 + random.nextInt(trial % 30 == 0 ? 9000 : 12));
      Vector vector = Vectors.of(cells.clone());
      int[] rows = random.ints(random.nextInt(9), 0, cells.length).toArray();
      assertThat(list(vector)).isEqualTo(Arrays.asList(cells));
      assertThat(list(vector.take(rows)))
          .isEqualTo(Arrays.stream(rows).mapToObj(row -> cells[row]).toList());
    }
  }

  @Test
  void aBuilderKeepsEarlierCellsWhenALateOneNeedsAnotherForm() {
    for (Object late : List.of(1L, "\ud83d", "é")) {
      var cells = new Object[9000];
      var builder = new VectorBuilder(cells.length);
      for (int row = 0; row < 8990; row += row % 100 == 0 ? 2 : 1) {
        cells[row] = row == 8950 ? late : row == 7 ? "" : "row " + row;
        builder.set(row, cells[row]);
      }

      assertThat(list(builder.build())).isEqualTo(Arrays.asList(cells));
    }
  }

  @Test
  void textCountsAddUpAcrossVectors() {
    var counts = new TextCounts();
    var expected = new HashMap<String, Long>();
    for (int trial = 0; trial < 100; trial++) {
      Object[] cells = cells(2 + random.nextInt(300));
      Vector vector = Vectors.of(cells);
      var rows = new BitSet();
      random.ints(cells.length, 0, cells.length).forEach(rows::set);
      if (DictionaryEntries.areText(vector)) {
        counts.add(vector, rows);
        rows.stream().forEach(row -> expected.merge(Cells.label(cells[row]), 1L, Long::sum));
      }
    }
    var found = new HashMap<String, Long>();
    counts.forEach(found::put);

    assertThat(found).hasSizeGreaterThan(100).isEqualTo(expected);
  }

  @Test
  void distinctRowsExpandToTheirInputs() {
    int found = 0;
    for (int trial = 0; trial < 300; trial++) {
      int size = 1 + random.nextInt(200);
      var mask = new BitSet();
      random.ints(size / 2, 0, size).forEach(mask::set);
      List<Vector> inputs =
          List.of(Vectors.of(cells(size)), Vectors.of(cells(size)), new BitVector(mask, size));
      Optional<DistinctRows> distinct = DistinctRows.of(inputs);
      for (int i = 0; distinct.isPresent() && i < inputs.size(); i++) {
        found++;
        assertThat(list(distinct.get().expand(distinct.get().vectors().get(i))))
            .isEqualTo(list(inputs.get(i)));
      }
    }
    assertThat(found).isGreaterThan(100);
  }

  @Test
  void testingAndCountingByEntryEqualDoingItByRow() {
    for (int trial = 0; trial < 200; trial++) {
      Object[] cells = cells(1 + random.nextInt(200));
      Vector vector = Vectors.of(cells.clone());
      BitSet rows = Vectors.rowsWhere(vector, Cells::hasData);
      var counted = new HashMap<Object, Long>();
      Vectors.forEachCount(
          vector, rows, (cell, count) -> counted.merge(cell, (long) count, Long::sum));
      assertThat(counted)
          .isEqualTo(
              Arrays.stream(cells)
                  .filter(Cells::hasData)
                  .collect(Collectors.groupingBy(cell -> cell, Collectors.counting())));
    }
  }

  private Object[] cells(int size) {
    List<Object> palette = PALETTES.get(random.nextInt(PALETTES.size()));
    boolean unique = random.nextInt(4) == 0;
    return IntStream.range(0, size)
        .mapToObj(
            row -> {
              Object cell = palette.get(random.nextInt(palette.size()));
              return unique && cell instanceof String text ? text + row : cell;
            })
        .toArray();
  }

  private static List<Object> list(Vector vector) {
    return IntStream.range(0, vector.size()).mapToObj(vector::get).toList();
  }
}
