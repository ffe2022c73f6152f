package dev.irefine.formats;

import static dev.irefine.engine.state.TestGrids.row;
import static dev.irefine.formats.csv.CsvExport.FOR_SPREADSHEET;
import static dev.irefine.formats.csv.CsvExport.SEPARATOR;
import static dev.irefine.formats.spi.ExportOptions.DEFAULT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.TestEngines;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.TestGrids;
import dev.irefine.formats.spi.ExportOptions;
import dev.irefine.formats.spi.ExportResult;
import dev.irefine.formats.spi.FormatOption;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.recon.Candidate;
import dev.irefine.model.recon.JudgmentDetails;
import dev.irefine.model.recon.Recon;
import dev.irefine.model.recon.ServiceIdentity;
import dev.irefine.model.vector.Vector;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.zip.ZipFile;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class ExportTest {
  private static final CountDownLatch STALLED = new CountDownLatch(1);

  private final Engine engine = TestEngines.withBlockRows(3);
  @TempDir Path folder;

  @Test
  void textIsWrittenUnchanged() throws IOException {
    GridState grid = grid(row(" x ", "6\" nail"), row("D:\\data", "0071"), row("3E2", null));
    assertThat(export(grid, "t.csv", DEFAULT))
        .isEqualTo("a,b\n x ,\"6\"\" nail\"\nD:\\data,0071\n3E2,\n");
    assertThat(export(grid, "t.TSV", DEFAULT)).startsWith("a\tb\n x \t");
    for (String name : List.of("t.csv", "t.TSV")) {
      GridState again = Imports.load(engine, folder.resolve(name), LoadOptions.DEFAULT).grid();
      assertThat(TestGrids.rows(again)).isEqualTo(TestGrids.rows(grid));
    }
  }

  @Test
  void otherCellsAreWrittenAsTheirLabels() throws IOException {
    GridState grid = grid(row(-7L, 1.5), row(true, OffsetDateTime.parse("2020-01-31T00:00Z")));
    assertThat(
            export(grid, "t.txt", DEFAULT.format("CSV").with(SEPARATOR, "→").with(FOR_SPREADSHEET)))
        .isEqualTo("a→b\n-7→1.5\ntrue→2020-01-31T00:00:00Z\n");
  }

  @Test
  void aNullInTheOnlyColumnIsNotAnEmptyLine() throws IOException {
    GridState grid = grid(row("x", 1L), row(null, 2L)).without("b");
    assertThat(export(grid, "t.csv", DEFAULT)).isEqualTo("a\nx\n\"\"\n");
  }

  @Test
  void onlyLiveRowsAreWrittenOrRefused() {
    GridState grid = grid(row("=1", true), row("y", false), row("=1", true), row("z", true));
    GridState fewer = grid.withRows(grid.rows().remove(grid.cells("b")));
    Path file = folder.resolve("t.csv");
    assertThat(Exports.export(fewer, file, DEFAULT)).isEqualTo(new ExportResult(1, 12, List.of()));
    assertThat(file).hasContent("a,b\ny,false\n");
  }

  /** As OpenRefine 3.9.5 writes them. */
  @Test
  void aMatchedCellIsWrittenAsItsEntitysName() throws IOException {
    Recon open = Recon.blank(ServiceIdentity.UNKNOWN, "");
    Recon match = open.judged(JudgmentDetails.matched(Candidate.certain("Q1", "Lyon"), "auto", 0));
    var matched = new ReconciledCell(69L, match);
    GridState grid =
        grid(
            row(matched, matched),
            row(new ReconciledCell("lion", open), matched),
            row(matched, matched));
    assertThat(export(grid, "t.csv", DEFAULT)).isEqualTo("a,b\nLyon,Lyon\nlion,Lyon\nLyon,Lyon\n");
    assertThat(export(grid, "t.sql", DEFAULT)).contains("\"b\" TEXT", "('lion', 'Lyon')");
  }

  @Test
  void aWorkbookHoldsNoTimeOfWriting() throws IOException {
    Path file = folder.resolve("t.xlsx");
    Exports.export(grid(row("x", 1L)), file, DEFAULT);
    try (var zip = new ZipFile(file.toFile())) {
      assertThat(zip.stream()).allMatch(entry -> entry.getTimeLocal().getYear() == 2000);
    }
  }

  @Test
  void theNameAsksForCompression() throws Exception {
    GridState grid = TestGrids.grid(engine, List.of("a"), Collections.nCopies(7, row("é")));
    for (String name : List.of("t.csv.gz", "t.TSV.BZ2")) {
      Exports.export(grid, folder.resolve(name), DEFAULT);
      var packed = new ByteArrayInputStream(Files.readAllBytes(folder.resolve(name)));
      assertThat(new CompressorStreamFactory(true).createCompressorInputStream(packed))
          .asString(UTF_8)
          .isEqualTo("a\n" + "é\n".repeat(7));
    }
  }

  @Test
  void anOptionOfAnotherFormatIsRefused() {
    ExportOptions options = DEFAULT.with(new FormatOption("--table NAME", ""), "t");
    assertThatThrownBy(() -> export(grid(), "t.csv", options))
        .hasMessageContaining("the format csv has no option --table");
  }

  @Test
  void aReplacedFileKeepsItsPermissionsAndTheLinksToIt() throws IOException {
    var permissions = PosixFilePermissions.fromString("rw-r-----");
    Path file = Files.setPosixFilePermissions(oldFile(), permissions);
    Path link = Files.createSymbolicLink(folder.resolve("link.csv"), file);
    Exports.export(grid(), link, DEFAULT);
    assertThat(file).hasContent("a,b\n");
    assertThat(Files.getPosixFilePermissions(file)).isEqualTo(permissions);
  }

  @Test
  void badTargetsAreRefused() {
    assertThatThrownBy(() -> export(grid(), "t.xyz", DEFAULT)).hasMessageContaining("--format");
    assertThatThrownBy(() -> export(grid(), "no/t.csv", DEFAULT))
        .hasMessageStartingWith(
            "Cannot export \"" + folder.resolve("no/t.csv") + "\": there is no folder");
    assertThatThrownBy(() -> export(grid(), "", DEFAULT.format("csv")))
        .hasMessageContaining("a folder");
    assertThatThrownBy(() -> export(grid().projecting(List.of()), "t.csv", DEFAULT))
        .hasMessageContaining("no columns");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aFailureLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = oldFile();
    assertThatThrownBy(() -> Exports.export(troubled(Trouble.FAIL), file, DEFAULT))
        .hasMessageContaining("it broke");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("t.csv");
  }

  @Test
  @Timeout(60)
  void anInterruptLeavesTheOldFileAndNothingElse() throws Exception {
    Path file = oldFile();
    GridState grid = troubled(Trouble.STALL);
    var export = new FutureTask<>(() -> Exports.export(grid, file, DEFAULT));
    var thread = new Thread(export);
    thread.start();
    STALLED.await();
    thread.interrupt();
    assertThatThrownBy(export::get).hasCauseInstanceOf(Interruption.class);
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("t.csv");
  }

  private Path oldFile() throws IOException {
    return Files.writeString(folder.resolve("t.csv"), "old");
  }

  private GridState troubled(Trouble trouble) {
    GridState grid = TestGrids.grid(engine, List.of("a"), Collections.nCopies(30, row("x")));
    return grid.withCells("a", engine.derive(trouble, List.of(grid.cells("a"))).get(0));
  }

  @SafeVarargs
  private GridState grid(List<Object>... rows) {
    return TestGrids.grid(engine, List.of("a", "b"), Arrays.asList(rows));
  }

  private String export(GridState grid, String name, ExportOptions options) throws IOException {
    Exports.export(grid, folder.resolve(name), options);
    return Files.readString(folder.resolve(name));
  }

  /** Strikes in a middle block, when some parts have been written and others have not. */
  private enum Trouble implements BlockFunction {
    FAIL,
    STALL;

    @Override
    public List<Vector> compute(Block block) {
      if (block.index() != 5) {
        return block.inputs();
      } else if (this == FAIL) {
        throw new Refusal("compute", "it broke.");
      }
      STALLED.countDown();
      try {
        new CountDownLatch(1).await();
      } catch (InterruptedException cancelled) {
        // Carry on as a slow task would, and try to write a part after the export has ended.
      }
      return block.inputs();
    }
  }
}
