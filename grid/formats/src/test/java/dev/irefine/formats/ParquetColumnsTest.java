package dev.irefine.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.TestEngines;
import dev.irefine.engine.state.TestGrids;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.apache.parquet.column.ParquetProperties.WriterVersion;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reading pages straight into vectors gives what the library's reader of records gives. */
class ParquetColumnsTest extends Loads {
  private static final int ROWS = 600;
  private static final String NUMBERS =
      """
      required int64 whole; optional int32 day (DATE); optional double real; optional float short;
      optional boolean truth;
      """;
  private static final String TEXTS =
      """
      optional binary text (STRING); required binary damaged (STRING); optional binary bytes;
      optional binary never (STRING);
      """;

  /** The first is half of a character, which a length of 169 after it would seem to complete. */
  private static final List<Binary> DAMAGED =
      List.of(
          Binary.fromConstantByteArray(new byte[] {(byte) 0xC3}),
          Binary.fromString("x".repeat(0xA9)));

  /** The library writes the text of version 2 as differences, which are always read by row. */
  @ParameterizedTest
  @CsvSource({
    "1, v1, true, 100000",
    "2, v1, true, 400",
    "3, v1, true, 0",
    "4, v2, false, 100000",
    "5, v2, false, 400",
    "6, v2, false, 0"
  })
  void whereverPagesBlocksAndDictionariesEnd(
      int seed, String version, boolean withTexts, int dictionaryBytes) throws IOException {
    var random = new Random(seed);
    MessageType schema =
        MessageTypeParser.parseMessageType(
            "message t {" + NUMBERS + (withTexts ? TEXTS : "") + "}");
    Path file = folder.resolve("t.parquet");
    try (var writer =
        ExampleParquetWriter.builder(new LocalOutputFile(file))
            .withType(schema)
            .withWriterVersion(WriterVersion.fromString(version))
            .withDictionaryEncoding(dictionaryBytes > 0)
            .withDictionaryPageSize(Math.max(400, dictionaryBytes))
            .withMinRowCountForPageSizeCheck(1)
            .withPageRowCountLimit(random.nextInt(30, 250))
            .build()) {
      for (int row = 0; row < ROWS; row++) {
        writer.write(record(schema, random.nextInt(row < ROWS / 2 ? 5 : 400), withTexts));
      }
    }
    Engine engine = TestEngines.withBlockRows(250);
    LoadResult byColumn = Imports.load(engine, file, LoadOptions.DEFAULT);
    LoadResult byRow = Imports.load(engine, file, LoadOptions.DEFAULT.limit(ROWS));

    assertThat(byColumn.grid().rows().offsets().count(0)).as("even blocks").isEqualTo(200);
    assertThat(TestGrids.rows(byColumn.grid())).isEqualTo(TestGrids.rows(byRow.grid()));
    assertThat(byColumn.warnings()).containsExactlyInAnyOrderElementsOf(byRow.warnings());
  }

  private static Group record(MessageType schema, int kind, boolean withTexts) {
    Group record = new SimpleGroup(schema).append("whole", kind * -7_000_000_000L);
    if (kind % 5 > 0) {
      record.append("day", kind).append("real", kind / 7.0).append("short", kind / 10f);
      record.append("truth", kind % 2 == 0);
    }
    if (withTexts) {
      record.append("damaged", DAMAGED.get(kind % 2));
    }
    if (withTexts && kind % 5 > 0) {
      record.append("text", "Köln ".repeat(kind % 50 - 1));
      record.append("bytes", Binary.fromConstantByteArray(new byte[] {(byte) kind}));
    }
    return record;
  }
}
