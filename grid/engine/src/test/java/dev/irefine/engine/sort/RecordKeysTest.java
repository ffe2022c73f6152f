package dev.irefine.engine.sort;

import static dev.irefine.engine.state.TestGrids.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.EngineSettings;
import dev.irefine.engine.spark.TestEngines;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Records;
import dev.irefine.engine.state.TestGrids;
import dev.irefine.model.vector.Vector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordKeysTest {
  private static final Ordering TEXT = new Ordering(SortType.TEXT, false, false, 1, 2);

  @Test
  void theRowsOfARecordShareOneCopyOfItsKey() {
    var rows = new ArrayList<List<Object>>();
    for (int record = 0; record < 5000; record++) {
      rows.add(row("key " + record, "x"));
    }
    rows.add(row("long ".repeat(200), "x"));
    rows.addAll(Collections.nCopies(5000, row(null, "x")));

    Vector keys = keys(rows, EngineSettings.BLOCK_ROWS);

    assertThat(keys.get(10_000)).isEqualTo(keys.get(5000)).asString().hasSizeGreaterThan(1000);
    assertThat(keys.bytes()).isLessThan(500_000);
  }

  @ParameterizedTest
  @ValueSource(ints = {65_535, 65_536})
  void aBlockMayHoldMoreRecordsThanCodesCanNumber(int records) {
    var rows = new ArrayList<List<Object>>();
    for (int record = 1; record < records; record++) {
      rows.add(row("a" + record, "x"));
    }
    rows.addAll(List.of(row("a1", "x"), row(null, "x"), row(null, "x")));

    Vector keys = keys(rows, rows.size());

    assertThat(keys.get(rows.size() - 1)).isEqualTo(keys.get(0)).isNotEqualTo(keys.get(1));
  }

  private static Vector keys(List<List<Object>> rows, int blockRows) {
    try (Engine engine = TestEngines.withBlockRows(blockRows)) {
      GridState grid = TestGrids.grid(engine, List.of("key", "other"), rows);
      ColumnVersion rowKeys =
          engine.derive(new Ordering.Keys(TEXT, false), List.of(grid.cells("key"))).get(0);
      ColumnVersion keys = RecordKeys.of(Records.of(grid), TEXT, rowKeys);
      return engine.query(block -> block.input(0), List.of(keys)).get(0);
    }
  }
}
