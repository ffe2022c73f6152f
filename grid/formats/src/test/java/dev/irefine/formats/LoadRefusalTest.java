package dev.irefine.formats;

import static dev.irefine.formats.spi.LoadOptions.DEFAULT;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.TestEngines;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.TestGrids;
import dev.irefine.formats.csv.CsvFormat;
import dev.irefine.formats.spi.FormatOption;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class LoadRefusalTest {
  private final Engine engine = TestEngines.withBlockRows(3);
  @TempDir Path folder;

  @Test
  void anUnclosedQuoteIsNamedByItsLine() throws IOException {
    assertThat(refusal(file("a,b\n1,\"never clo"), DEFAULT))
        .startsWith("the quote that opens on line 2 is never closed.");
    assertThat(
            refusal(file("a,b\r\n" + "1,\"x\r\ny\"\r\n".repeat(50) + "2,\"z\r\n3,w\r\n"), DEFAULT))
        .contains("line 102 ");
    assertThat(refusal(file("a,\"b\n1,2,3"), DEFAULT)).contains("line 1 ");
  }

  @Test
  void invalidBytesAreNamedByTheirLine() throws IOException {
    Path latin = file("a\n" + "x\n".repeat(70) + "café\n");
    assertThat(refusal(latin, DEFAULT.encoding("UTF-8")))
        .startsWith("line 72 has bytes that are not UTF-8.")
        .contains("--encoding");
    assertThat(refusal(file("a\nx\n\u0081\n"), DEFAULT.encoding("windows-1252")))
        .startsWith("line 3 ");
    assertThat(refusal(file("a\0\n\0b\0c"), DEFAULT.encoding("UTF-16LE"))).startsWith("line 2 ");
  }

  @Test
  void whatIsNotATableIsCalledWhatItIs() throws IOException {
    assertThat(refusal(file(""), DEFAULT)).startsWith("it is empty.");
    assertThat(refusal(file("\r\n\r\n"), DEFAULT)).startsWith("it is empty.");
    assertThat(refusal(Files.createDirectory(folder.resolve("f.csv")), DEFAULT))
        .startsWith("it is a folder with no files.");
    assertThat(refusal(folder.resolve("absent.csv"), DEFAULT)).startsWith("there is no such file");

    Path binary = folder.resolve("binary.csv");
    var random = new Random(1);
    for (int trial = 0; trial < 30; trial++) {
      var noise = new byte[4096];
      random.nextBytes(noise);
      assertThat(refusal(Files.write(binary, noise), DEFAULT)).startsWith("it is a binary file");
    }
  }

  @Test
  void badOptionsSayWhatIsAllowed() throws IOException {
    Path file = file("a,b\n1,2\n");
    assertThat(refusal(file, DEFAULT.format("xyz"))).contains("csv, tsv");
    assertThat(refusal(file, DEFAULT.separator("\n"))).contains("line break");
    assertThat(refusal(file, DEFAULT.with(CsvFormat.QUOTE, "ab"))).contains("punctuation mark");
    assertThat(refusal(file, DEFAULT.separator("\""))).contains("--quote none");
    assertThat(refusal(file, DEFAULT.separator("→").encoding("latin1"))).contains("has no \"→\"");
    assertThat(refusal(file, DEFAULT.encoding("no such"))).contains("such as UTF-8");
    assertThat(refusal(file, DEFAULT.encoding("ISO-2022-JP"))).contains("Save the file as UTF-8");
    assertThat(refusal(file, DEFAULT.headerRow(3))).contains("--header-row");
    assertThat(refusal(file, DEFAULT.headerRow(0))).contains("1 or more");
    assertThat(refusal(file, DEFAULT.with(new FormatOption("--sheet NAME", ""), "a")))
        .startsWith("--sheet does not apply to the format csv.");
  }

  @Test
  void tooManyColumnsOrTooLongARowIsRefused() throws IOException {
    assertThat(refusal(file("a,b\n1,2\n" + "x,".repeat(16_384)), DEFAULT))
        .contains("16,384 columns");
    Engine usual = Engine.start(TestEngines.settings());
    for (String filler : List.of("x".repeat(64), "x".repeat(63) + "\n")) {
      Path file = file("a,b\n1,2\n3,\"" + filler.repeat(1_100_000));
      assertThatThrownBy(() -> Imports.load(usual, file, DEFAULT))
          .hasMessageContaining("the row on line 3 is longer than the limit of 64 MB");
    }
  }

  @Test
  void aLoadedTableNoLongerNeedsItsFile() throws IOException {
    Path file = file("a,b\n" + "1,2\n".repeat(10));
    GridState grid = Imports.load(engine, file, DEFAULT).grid();
    Files.delete(file);
    assertThat(TestGrids.rows(grid)).hasSize(10).containsOnly(TestGrids.row("1", "2"));
  }

  @Test
  @Timeout(60)
  void aLostBlockIsNotReadAgainFromAFileThatChangedOrWent() throws IOException {
    Path file = Files.setLastModifiedTime(file("a\n1\n"), FileTime.fromMillis(0));
    GridState grid = Imports.load(engine, file, DEFAULT).grid();
    Files.writeString(file, "a\n2\n");
    for (int newer = 0; newer < 40; newer++) {
      Imports.loadText(engine, "a\n1", DEFAULT);
    }
    engine.retain(List.of());

    // Spark drops the blocks in the background. Until then they hold the old cell.
    assertThatThrownBy(
            () -> {
              while (true) {
                assertThat(TestGrids.rows(grid)).containsExactly(TestGrids.row("1"));
              }
            })
        .hasMessageContaining("the file has changed");
    Files.delete(file);
    assertThatThrownBy(() -> TestGrids.rows(grid)).hasMessageContaining("the file has gone");
  }

  @Test
  void anInterruptedThreadLoadsNothing() throws IOException {
    Path file = file("a\n1\n");
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> Imports.load(engine, file, DEFAULT))
          .isInstanceOf(Interruption.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  private Path file(String bytes) throws IOException {
    return Files.writeString(folder.resolve("t.csv"), bytes, ISO_8859_1);
  }

  private String refusal(Path file, LoadOptions options) {
    Refusal refusal = assertThrows(Refusal.class, () -> Imports.load(engine, file, options));
    assertThat(refusal).hasMessageStartingWith("Cannot load \"" + file + "\": ");
    return refusal.reason();
  }
}
