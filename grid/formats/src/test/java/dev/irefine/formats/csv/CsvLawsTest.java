package dev.irefine.formats.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.TestEngines;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.TestGrids;
import dev.irefine.formats.Exports;
import dev.irefine.formats.Imports;
import dev.irefine.formats.source.FileSource;
import dev.irefine.formats.spi.ExportOptions;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.table.RecordFields;
import dev.irefine.formats.text.LineBreak;
import dev.irefine.formats.text.TextFile;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded property tests over text that is dense in quotes, separators and line breaks. */
class CsvLawsTest {
  private static final List<LineBreak> LINE_BREAKS = List.of(LineBreak.values());
  private static final List<String> PIECES =
      List.of(
          ",",
          ",",
          ",\"",
          "\",",
          "\"",
          "\"\"",
          "\n",
          "\n\"",
          "\r\n",
          "\r",
          " ",
          "a",
          "é",
          "😀",
          "ਊ∢",
          "long enough",
          ";",
          "\\");

  @TempDir Path folder;

  @Test
  void theScannersReadAsCommonsCsvDoes() {
    var random = new Random(1);
    for (int trial = 0; trial < 30_000; trial++) {
      String text = text(random, random.nextInt(trial % 10 == 0 ? 200 : 25));
      var dialect = CsvDialect.standard(",", pick(random, LINE_BREAKS));
      RecordReader reference = new CommonsReader(text, dialect);
      List<List<String>> expected = drain(reference);
      for (RecordReader own :
          List.of(
              new ByteScanner(text.getBytes(UTF_8), dialect),
              new DialectScanner(text.getBytes(UTF_8), dialect))) {
        assertThat(drain(own)).as(text).isEqualTo(expected);
        assertThat(own.oddQuotes().unclosed).as(text).isEqualTo(reference.oddQuotes().unclosed);
        assertThat(own.oddQuotes().runaway).as(text).isEqualTo(reference.oddQuotes().runaway);
      }
    }
  }

  @Test
  void recordEndsLieExactlyBetweenTheRecordsOfCommonsCsv() {
    var random = new Random(4);
    for (int trial = 0; trial < 20_000; trial++) {
      String text = text(random, random.nextInt(25));
      byte[] utf8 = text.getBytes(UTF_8);
      var dialect = CsvDialect.standard(",", pick(random, LINE_BREAKS));
      var ends = new RecordEnds(utf8, new byte[] {','}, dialect);
      var reference = new CommonsReader(text, dialect);
      var record = new RecordFields();
      for (int start = 0, end; (end = ends.next()) != RecordEnds.NONE; start = end) {
        assertThat(reference.next(record)).as(text).isTrue();
        assertThat(drain(new ByteScanner(Arrays.copyOfRange(utf8, start, end), dialect)))
            .as(text)
            .containsExactly(record.toStrings());
      }
      assertThat(drain(reference)).as(text).hasSizeLessThan(2);
      assertThat(ends.endedInQuotes())
          .as(text)
          .isEqualTo(reference.oddQuotes().unclosed != OddQuotes.NONE);
    }
  }

  @Test
  void aSplitFileReadsAsCommonsCsvReadsItWhole() throws IOException {
    var random = new Random(2);
    for (int trial = 0; trial < 100; trial++) {
      char separator = trial % 4 == 0 ? '→' : ',';
      String first = pick(random, List.of("h\nx", "h\r\nx", "h\rx"));
      String text = (first + text(random, 300)).replace(',', separator);
      CsvDialect dialect =
          CsvDialect.standard("" + separator, LineBreak.LF).withLineBreakOf(text.getBytes(UTF_8));
      RecordReader reference = new CommonsReader(text, dialect);
      drain(reference);
      text += reference.oddQuotes().unclosed == OddQuotes.NONE ? "" : "\"";

      String encoding = pick(random, List.of("UTF-8", "UTF-8", "UTF-16LE", "UTF-32BE", "GB18030"));
      Path file =
          Files.writeString(folder.resolve(trial + ".csv"), text, Charset.forName(encoding));
      int blockRows = pick(random, List.of(1, 2, 3, 40));
      var csv = new CsvFile(TextFile.open(FileSource.open(file), Optional.of(encoding)), dialect);
      var splitter =
          new CsvSplitter(TestEngines.withBlockRows(blockRows), csv, 0, Files.size(file));

      var records = new ArrayList<List<String>>();
      for (ByteRange block : splitter.blocks(blockRows)) {
        List<List<String>> own = drain(csv.open(block));
        assertThat(own).as("trial %s", trial).hasSize(block.records()).hasSizeBetween(1, blockRows);
        records.addAll(own);
      }
      assertThat(records).as("trial %s", trial).isEqualTo(drain(new CommonsReader(text, dialect)));
    }
  }

  @Test
  void damagedBytesLoadOrAreRefused() throws IOException {
    var random = new Random(5);
    int refused = 0;
    int trials = Integer.getInteger("fuzz.files", 120);
    for (int trial = 0; trial < trials; trial++) {
      String encoding = pick(random, List.of("UTF-8", "UTF-8", "UTF-16", "UTF-32LE", "GB18030"));
      byte[] bytes =
          ("a,b\n" + text(random, random.nextInt(80))).getBytes(Charset.forName(encoding));
      random
          .ints(random.nextInt(3), 0, bytes.length)
          .forEach(at -> bytes[at] = (byte) random.nextInt());
      Path file =
          Files.write(
              folder.resolve(trial + ".csv"),
              Arrays.copyOf(bytes, bytes.length - random.nextInt(2)));
      Engine engine = TestEngines.withBlockRows(pick(random, List.of(3, 40)));
      try {
        GridState grid = Imports.load(engine, file, LoadOptions.DEFAULT).grid();
        assertThat(TestGrids.rows(grid)).as("trial %s", trial).hasSize((int) grid.rows().count());
      } catch (Refusal refusal) {
        assertThat(refusal.getMessage())
            .as("trial %s", trial)
            .startsWith("Cannot load")
            .doesNotContain("Exception");
        refused++;
      }
    }
    assertThat(refused).isBetween(trials / 10, 9 * trials / 10);
  }

  @Test
  void anExportReadsBackTheSameHereAndInCommonsCsv() throws IOException {
    var random = new Random(3);
    for (int trial = 0; trial < 24; trial++) {
      List<String> names =
          IntStream.range(0, 1 + trial % 3).mapToObj(i -> i + text(random, 2) + "n").toList();
      List<List<String>> records =
          Stream.generate(
                  () -> names.stream().map(name -> text(random, random.nextInt(3))).toList())
              .limit(random.nextInt(20))
              .toList();
      Engine engine = TestEngines.withBlockRows(pick(random, List.of(3, 40)));
      Path file = folder.resolve(trial % 2 == 0 ? "out.csv" : "out.tsv");
      Exports.export(TestGrids.grid(engine, names, table(records)), file, ExportOptions.DEFAULT);

      GridState again = Imports.load(engine, file, LoadOptions.DEFAULT.keepBlankRows()).grid();
      assertThat(again.names()).as("trial %s", trial).isEqualTo(names);
      assertThat(TestGrids.rows(again)).as("trial %s", trial).isEqualTo(table(records));
      CSVFormat strict =
          CSVFormat.DEFAULT.builder().setDelimiter(trial % 2 == 0 ? ',' : '\t').get();
      try (CSVParser parser = CSVParser.parse(file, UTF_8, strict)) {
        assertThat(parser.stream().skip(1).map(record -> record.toList()).toList())
            .isEqualTo(records);
      }
    }
  }

  /** Without empty lines, padded to one width, and with nulls for empty fields. */
  private static List<List<Object>> table(List<List<String>> records) {
    int width = records.stream().mapToInt(List::size).max().orElse(0);
    return records.stream()
        .filter(record -> !record.isEmpty())
        .map(record -> record.stream().map(field -> field.isEmpty() ? null : field).toArray())
        .map(cells -> TestGrids.row(Arrays.copyOf(cells, width)))
        .toList();
  }

  private static List<List<String>> drain(RecordReader records) {
    var all = new ArrayList<List<String>>();
    var record = new RecordFields();
    while (records.next(record)) {
      all.add(record.toStrings());
    }
    return all;
  }

  private static String text(Random random, int pieces) {
    return Stream.generate(() -> pick(random, PIECES)).limit(pieces).collect(joining());
  }

  private static <T> T pick(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
