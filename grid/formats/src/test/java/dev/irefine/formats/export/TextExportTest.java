package dev.irefine.formats.export;

import static dev.irefine.engine.state.TestGrids.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.engine.spark.TestEngines;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.TestGrids;
import dev.irefine.formats.spi.AtomicFile;
import dev.irefine.formats.spi.ExportOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextExportTest {
  private static final TextExport LIST =
      new TextExport(
          "[", (block, exportWarnings) -> (row, to) -> to.append(block.cell(row, 0)), ",", "]");

  @TempDir Path folder;

  @Test
  void aSeparatorStandsOnlyBetweenRowsWhicheverBlocksAreEmpty() throws IOException {
    assertThat(written(keeping(4, 5, 9))).isEqualTo("[4,5,9]");
    assertThat(written(keeping(0))).isEqualTo("[0]");
    assertThat(written(keeping())).isEqualTo("[]");
  }

  @Test
  void aSinkGetsTheLiveRowsInOrder() throws IOException {
    var seen = new ArrayList<String>();
    RowBlocks.stream(
        keeping(1, 2, 7, 10),
        block ->
            block.rows().stream()
                .forEach(row -> seen.add(block.cell(row, 0) + " after " + block.before())));
    assertThat(seen).containsExactly("1 after 0", "2 after 0", "7 after 2", "10 after 3");
  }

  private String written(GridState grid) throws IOException {
    try (AtomicFile output = AtomicFile.of(folder.resolve("t"))) {
      LIST.write(grid, output, ExportOptions.DEFAULT);
      return Files.readString(output.file());
    }
  }

  private static GridState keeping(long... kept) {
    List<List<Object>> rows =
        LongStream.range(0, 12)
            .mapToObj(i -> row(i, LongStream.of(kept).anyMatch(one -> one == i)))
            .toList();
    GridState grid = TestGrids.grid(TestEngines.withBlockRows(3), List.of("n", "kept"), rows);
    return grid.withRows(grid.rows().keep(grid.cells("kept")));
  }
}
