package dev.irefine.formats.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.engine.Samples;
import dev.irefine.engine.spark.TestEngines;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Offsets;
import dev.irefine.engine.state.TestGrids;
import dev.irefine.formats.Imports;
import dev.irefine.formats.source.FileSource;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.text.LineBreak;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A large file gives its rows whether the guessed cuts are right or wrong. */
class SpeculativeSplitterTest {
  private static final int BLOCK_ROWS = 1000;
  private static final int ROWS = 10_000;

  @TempDir Path folder;
  private final Random random = new Random(19);

  @ParameterizedTest
  @CsvSource({"UTF-8, LF", "UTF-8, CRLF", "UTF-16, CRLF"})
  void cutsFallBetweenRecordsThoughCellsHaveManyLines(String encoding, LineBreak lineBreak)
      throws IOException {
    List<String> cells = cells(row -> "x".repeat(90) + Samples.text(random, "aé,\"\n", 60) + "z");
    Path file = write(cells, Charset.forName(encoding), lineBreak == LineBreak.LF ? "\n" : "\r\n");
    assertThat(assertLoads(file, cells).rows().live().blocks()).isEqualTo(guess(file).size());
    CsvFile csv = CsvLayout.find(FileSource.open(file), LoadOptions.DEFAULT).file();
    for (ByteRange range : guess(file)) {
      RecordEnds ends = csv.recordEnds(csv.codeUnits(range.from(), range.to()));
      assertThat(ends.rest()).hasSizeBetween(1, BLOCK_ROWS);
      assertThat(ends.endedInQuotes()).isFalse();
    }
  }

  @Test
  void aCutInsideAVeryLongCellIsNoticed() throws IOException {
    String lines = ("7," + "y".repeat(100) + "\n").repeat(3000) + "z";
    List<String> cells = cells(row -> row == ROWS / 2 ? lines : "x".repeat(120));
    Path file = write(cells, UTF_8, "\n");
    assertThat(assertLoads(file, cells).rows().live().blocks()).isNotEqualTo(guess(file).size());
  }

  @Test
  void shortRowsThatNoProbeSawAreAllRead() throws IOException {
    List<String> cells = cells(row -> row > 400 && row < 2400 ? "s" : "x".repeat(200));
    Path file = write(cells, UTF_8, "\n");
    Offsets blocks = assertLoads(file, cells).rows().offsets();
    assertThat(guess(file)).isNotEmpty();
    assertThat(IntStream.range(0, blocks.blocks()).map(blocks::count))
        .allMatch(n -> n <= BLOCK_ROWS);
  }

  private static List<String> cells(IntFunction<String> cell) {
    return IntStream.range(0, ROWS).mapToObj(cell).toList();
  }

  private Path write(List<String> cells, Charset charset, String lineBreak) throws IOException {
    var text = new StringBuilder("id,text\n");
    for (int row = 0; row < cells.size(); row++) {
      text.append(row).append(",\"").append(cells.get(row).replace("\"", "\"\"")).append("\"\n");
    }
    return Files.writeString(
        folder.resolve("large.csv"), text.toString().replace("\n", lineBreak), charset);
  }

  private static List<ByteRange> guess(Path file) {
    CsvLayout layout = CsvLayout.find(FileSource.open(file), LoadOptions.DEFAULT);
    return new SpeculativeSplitter(layout.file(), layout.body(), layout.file().end())
        .blocks(BLOCK_ROWS)
        .orElseThrow();
  }

  private static GridState assertLoads(Path file, List<String> cells) {
    LoadOptions options = LoadOptions.DEFAULT.with(CsvFormat.QUOTE, "\"");
    GridState grid = Imports.load(TestEngines.withBlockRows(BLOCK_ROWS), file, options).grid();
    assertThat(grid.names()).containsExactly("id", "text");
    List<List<Object>> rows = TestGrids.rows(grid);
    assertThat(rows.size()).isEqualTo(ROWS);
    for (int row = 0; row < ROWS; row++) {
      assertThat(rows.get(row)).containsExactly(String.valueOf(row), cells.get(row));
    }
    return grid;
  }
}
