package dev.irefine.formats.stream;

import static dev.irefine.engine.state.TestGrids.row;
import static dev.irefine.engine.state.TestGrids.rows;
import static dev.irefine.formats.spi.LoadOptions.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.TestEngines;
import dev.irefine.engine.state.GridState;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class StreamedTableTest {
  private static final AtomicLong CONTENT = new AtomicLong();

  private final Engine engine = TestEngines.withBlockRows(2);

  @Test
  void aSheetLosesItsTitleAndBlankRowsButNoCell() {
    LoadResult loaded =
        table(DEFAULT)
            .underHeader(
                sheet(
                    List.of(
                        row("Stock"),
                        row(),
                        row("sku", " qty ", "sku", null),
                        row("A7", 3L),
                        row(null, " "),
                        row("B2", 2.5, true),
                        row("C9", null, null, "late"))));
    assertThat(loaded.grid().names()).containsExactly("sku", "qty", "sku2", "Column 4");
    assertThat(rows(loaded.grid()))
        .containsExactly(
            row("A7", 3L, null, null), row("B2", 2.5, true, null), row("C9", null, null, "late"));
    assertThat(loaded.notes())
        .map(note -> note.substring(0, 9))
        .containsExactly("Skipped 2", "Dropped 1", "Added 1 c");
  }

  @Test
  void theOptionsChooseTheHeaderAndCleanTheCells() {
    RowStream sheet = sheet(List.of(row("a"), row(), row(" b "), row(" 7 "), row(8.5)));
    assertThat(rows(table(DEFAULT.headerRow(3).trim()).underHeader(sheet).grid()))
        .containsExactly(row("7"), row(8.5));
    assertThat(rows(table(DEFAULT.noHeader().keepBlankRows()).underHeader(sheet).grid()))
        .hasSize(5);
    assertThat(table(DEFAULT.headerRow(5)).underHeader(sheet).grid().names()).containsOnly("8.5");
    assertThatThrownBy(() -> table(DEFAULT.headerRow(6)).underHeader(sheet))
        .hasMessageContaining("ends before the header row");
  }

  @Test
  void streamsAreMatchedByNameAndALimitEndsAnEndlessOne() {
    RowStream first =
        sink -> {
          sink.add(row(1L, 2L));
          sink.name(List.of("a", "b"));
        };
    RowStream endless =
        sink -> {
          sink.name(List.of("c", "a"));
          for (long n = 0; sink.add(row("x", n)); ) {
            n++;
          }
        };
    LoadResult loaded = table(DEFAULT.limit(3)).named(List.of(first, endless, first));
    assertThat(loaded.grid().names()).containsExactly("a", "b", "c");
    assertThat(rows(loaded.grid()))
        .containsExactly(row(1L, 2L, null), row(0L, null, "x"), row(1L, null, "x"));
    assertThat(loaded.notes()).containsExactly("Stopped after 3 rows, as --limit asks.");
  }

  @Test
  void faultsOfAStreamReachTheUser() {
    RowStream broken =
        sink -> {
          throw new IOException("bad checksum");
        };
    assertThatThrownBy(() -> table(DEFAULT).underHeader(broken))
        .hasMessageContaining("it is damaged (bad checksum)");
    RowStream wide = sheet(List.of(Collections.nCopies(16_385, "x")));
    assertThatThrownBy(() -> table(DEFAULT).underHeader(wide))
        .hasMessageContaining("16,384 columns");
  }

  @Test
  @Timeout(60)
  void aLostBlockIsStreamedAgainButNotIfItsCellsHaveChanged() {
    RowStream stream = sink -> List.of(1L, 2L, CONTENT.get()).forEach(n -> sink.add(row(n)));
    GridState steady = table(DEFAULT.limit(2)).named(List.of(stream)).grid();
    GridState changing = table(DEFAULT).named(List.of(stream)).grid();
    CONTENT.set(7);
    for (int newer = 0; newer < 20; newer++) {
      table(DEFAULT).named(List.of(stream));
    }
    engine.retain(List.of());

    // Spark drops the blocks in the background. Until then they hold the old cell.
    assertThatThrownBy(
            () -> {
              while (true) {
                assertThat(rows(changing)).endsWith(row(0L));
              }
            })
        .hasMessageContaining("has changed since it was loaded");
    assertThat(rows(steady)).containsExactly(row(1L), row(2L));
  }

  private StreamedTable table(LoadOptions options) {
    return new StreamedTable(engine, options, "test");
  }

  private static RowStream sheet(List<List<Object>> rows) {
    return sink -> rows.forEach(sink::add);
  }
}
