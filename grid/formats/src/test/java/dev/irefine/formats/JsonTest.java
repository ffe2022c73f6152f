package dev.irefine.formats;

import static dev.irefine.engine.state.TestGrids.row;
import static dev.irefine.engine.state.TestGrids.rows;
import static dev.irefine.formats.spi.LoadOptions.DEFAULT;
import static dev.irefine.formats.tree.TreeLoad.OPENREFINE_NAMES;
import static dev.irefine.formats.tree.TreeLoad.RECORD_PATH;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.TestEngines;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.TestGrids;
import dev.irefine.formats.spi.ExportOptions;
import dev.irefine.formats.spi.ExportResult;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.json.Json;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;

class JsonTest extends Loads {
  @Test
  void aDecimalStaysTextWhereADoubleWouldLoseDigits() {
    String json =
        "[{\"a\": 1234567890123456789.25, \"b\": 0.10000000000000001, \"c\": 0.0, \"d\": 1e-999}]";
    assertThat(TestGrids.rows(load("t.json", json).grid()))
        .containsExactly(List.of("1234567890123456789.25", 0.1, 0.0, "1e-999"));
  }

  @Test
  void valuesKeepTheirTypesAndEveryDigit() {
    LoadResult loaded =
        load(
            "t.json",
            """
        [{"a": 1, "b": 2.0, "c": true, "d": null, "e": "", "f": "007"},
         {"a": 12345678901234567890, "b": 1e400, "c": NaN, "d": -Infinity, "g": 9007199254740993}]""");
    assertThat(loaded.summary()).isEqualTo("JSON, records at /, UTF-8");
    assertThat(rows(loaded.grid()))
        .containsExactly(
            row(1L, 2.0, true, null, "", "007", null),
            row(
                "12345678901234567890",
                "1e400",
                Double.NaN,
                Double.NEGATIVE_INFINITY,
                null,
                null,
                9007199254740993L));
  }

  @Test
  void theRecordsAreFoundInsideTheirEnvelopeAndTheRestIsNoted() {
    String text =
        """
        {"meta": {"page": 1}, "links": [{"rel": "next"}],
         "data": {"items": [{"id": 1, "at": {"city": "York"}}, {"id": 2, "at": null}]}}""";
    LoadResult loaded = load("t.json", text);
    assertThat(loaded.summary()).contains("records at /data/items");
    assertThat(lines(loaded)).containsExactly("id|at.city", "1|York", "2|");
    assertThat(loaded.notes())
        .singleElement()
        .asString()
        .startsWith("Left out 2 values outside the records, such as /meta and /links.");
    Path file = write("t.json", text);
    assertThat(lines(load(file, DEFAULT.with(RECORD_PATH, "links"))))
        .containsExactly("rel", "next");
    assertThat(reason(() -> load(file, DEFAULT.with(RECORD_PATH, "/items"))))
        .isEqualTo("it has nothing at /items. Try --record-path with /data/items and /links.");
  }

  @Test
  void leavingOutAsMuchAsWasReadIsAWarning() {
    assertThat(load("t.json", "{\"a\": [{\"x\": 1}], \"b\": [{\"y\": 2}]}").warnings())
        .singleElement()
        .asString()
        .contains("such as /b");
  }

  @Test
  void theUsualWaysToWriteATableGiveTheSameOne() {
    for (String text :
        List.of(
            "[[\"id\", \"n\"], [\"a\", 1], [\"b\", 2]]",
            "{\"values\": [[\"id\", \"n\"], [\"a\", 1], [\"b\", 2]]}",
            "[\"id\", \"n\"]\n[\"a\", 1]\n[\"b\", 2]\n",
            "{\"id\": [\"a\", \"b\"], \"n\": [1, 2]}",
            "{\"id\": {\"0\": \"a\", \"1\": \"b\"}, \"n\": {\"0\": 1, \"1\": 2}}",
            "```json\n[{\"id\": \"a\", \"n\": 1}, {\"id\": \"b\", \"n\": 2}]\n```\n",
            "{\"id\": \"a\",\n \"n\": 1}\n{\"id\": \"b\",\n \"n\": 2}",
            "\uFEFF// stock\r\n[{\"id\": \"a\", \"n\": 1,}, {\"n\": 2, \"id\": \"b\"},]")) {
      assertThat(lines(load("t.json", text))).as(text).containsExactly("id|n", "a|1", "b|2");
    }
    assertThat(lines(load("t.json", "{\"a\": {\"n\": 1}, \"b\": {\"n\": 2}}")))
        .containsExactly("key|n", "a|1", "b|2");
    assertThat(lines(load("t.json", "[[1, 2], [3]]")))
        .containsExactly("Column 1|Column 2", "1|2", "3|");
    assertThat(lines(load("t.json", "{\"tags\": [\"a\", \"b\"]}")))
        .containsExactly("tags", "a", "b");
    assertThat(lines(load("t.json", "{\"a\": 1, \"b\": 2, \"c\": [{\"d\": 3}]}")))
        .containsExactly("a|b|c.d", "1|2|3");
  }

  @Test
  void columnsStayAbreastWhereACellHoldsSeveralValues() {
    for (String text :
        List.of(
            "{'id': {'0': 1, '1': 2}, 'n': {'0': 5, '1': 6}, 'tags': {'0': ['a', 'b'], '1': ['c']}}",
            "{'id': [1, 2], 'n': [5, 6], 'tags': [['a', 'b'], ['c']]}")) {
      assertThat(lines(loadQuoted(text))).containsExactly("id|n|tags", "1|5|a", "||b", "2|6|c");
    }
  }

  @Test
  void pastTheSampleColumnsLoseNothing() {
    Engine usual = Engine.start(TestEngines.settings());
    String column = "[" + "1,".repeat(110_000) + "2]";
    Path file =
        write("t.json", "{\"a\": %s, \"b\": %s, \"c\": {\"d\": 3}}".formatted(column, column));
    GridState grid = Imports.load(usual, file, DEFAULT).grid();
    assertThat(grid.rows().count()).isEqualTo(110_001);
    assertThat(rows(grid)).startsWith(row(1L, 1L, 3L), row(1L, 1L, null));
  }

  @Test
  void rowsUnderAListOfColumnsKeepTheirFirst() {
    String rows = "'data': [['Ann', 'York'], ['Bo', 'Hull']]}";
    assertThat(lines(loadQuoted("{'columns': ['at', 'at'], 'index': [0, 1], " + rows)))
        .containsExactly("at|at2", "Ann|York", "Bo|Hull");
    assertThat(lines(loadQuoted("{'columns': [{'name': 'by'}, {'name': 'at'}], " + rows)))
        .containsExactly("Column 1|Column 2", "Ann|York", "Bo|Hull");
  }

  @Test
  void aNullAmongRowsOrRecordsIsABlankRow() {
    for (String text : List.of("[['a', 'b'], [1, 2], null]", "[{'a': 1, 'b': 2}, null]")) {
      LoadResult loaded = loadQuoted(text);
      assertThat(lines(loaded)).containsExactly("a|b", "1|2");
      assertThat(loaded.notes()).anyMatch(note -> note.startsWith("Dropped 1 blank row"));
    }
  }

  @Test
  void listsRunDownTheRowsUnderAKeyThatLeads() {
    LoadResult loaded =
        load(
            "t.json",
            """
        [{"tags": ["a", "b", "c"], "id": 1, "parts": [{"k": 1, "l": [5, 6]}, {"k": 2}]},
         {"tags": "d", "id": 2, "parts": []}]""");
    assertThat(lines(loaded))
        .containsExactly("id|tags|parts.k|parts.l", "1|a|1|5", "|b||6", "|c|2|", "2|d||");
    assertThat(loaded.notes()).singleElement().asString().startsWith("Read 2 records");
  }

  @Test
  void recordsWithNoFieldInCommonAreNumbered() {
    assertThat(lines(load("t.jsonl", "{\"a\": [1, 2]}\n{\"b\": 3}\n")))
        .containsExactly("Record|a|b", "1|1|", "|2|", "2||3");
  }

  @Test
  void openRefinesNamesGiveItsVeryTables() throws IOException {
    for (JsonNode recorded :
        Json.parseAll(IOUtils.resourceToString("/files/openrefine-trees.jsonl", UTF_8))) {
      String text = recorded.get("text").asText();
      LoadOptions options =
          DEFAULT.with(OPENREFINE_NAMES).with(RECORD_PATH, recorded.get("path").asText());
      GridState grid = load(write("t", text), options).grid();
      assertThat(grid.names())
          .as(text)
          .isEqualTo(recorded.get("columns").valueStream().map(JsonNode::asText).toList());
      assertThat(rows(grid))
          .as(text)
          .isEqualTo(
              recorded
                  .get("rows")
                  .valueStream()
                  .filter(row -> !row.valueStream().allMatch(JsonNode::isNull))
                  .map(row -> row.valueStream().map(CellJson::read).toList())
                  .toList());
    }
  }

  @Test
  void linesAreReadInPiecesThatAgreeWithOneReading() {
    String text =
        IntStream.range(0, 70)
            .mapToObj(
                i ->
                    "{\"k%s\": \"é\", \"id\": %s, \"t\": [%s]}%s"
                        .formatted(i / 30, i, i % 7 == 0 ? "1, 2" : "", i % 3 == 0 ? "\r\n" : "\n"))
            .collect(Collectors.joining());
    for (Charset charset : List.of(UTF_8, UTF_16)) {
      Path file = write("t.dat", text.getBytes(charset));
      LoadResult pieces = load(file);
      assertThat(pieces.summary()).startsWith("JSON Lines");
      assertThat(lines(pieces)).hasSize(81).isEqualTo(lines(load(file, DEFAULT.format("json"))));
      assertThat(rows(load(file, DEFAULT.limit(40)).grid()))
          .hasSize(40)
          .last()
          .isEqualTo(row(34L, null, null, "é"));
    }
  }

  @Test
  void faultsAreNamedByTheirLineInTheFile() {
    String good = "{\"a\": \"x\"}\n".repeat(100_000);
    Engine usual = Engine.start(TestEngines.settings().withBlockRows(4096));
    Path late = write("t.jsonl", good + "{\"a\": oops}\n" + good);
    assertThat(reason(() -> Imports.load(usual, late, DEFAULT)))
        .startsWith("the JSON is malformed on line 100001, column ");
    assertThat(reason(() -> load("t.json", "[{\"a\": 1},\n{\"a\": \"x")))
        .startsWith("the JSON breaks off on line 2.");
    Path latin = write("t.json", "[\n\"café\"]".getBytes(ISO_8859_1));
    assertThat(reason(() -> load(latin, DEFAULT.encoding("UTF-8"))))
        .startsWith("line 2 has bytes that are not UTF-8");
    assertThat(reason(() -> load("t.json", "show({\n\"a\": 1})")))
        .startsWith("the JSON is malformed on line 1");
    assertThat(reason(() -> load("t.json", "[]"))).startsWith("it holds no values");
    assertThat(reason(() -> load("t.json", " "))).startsWith("it is empty");
  }

  @Test
  void whatIsPastALimitIsRefused() {
    assertThat(rows(load("t.json", "[".repeat(200) + "1" + "]".repeat(200)).grid()))
        .containsExactly(row(1L));
    assertThat(reason(() -> load("t.json", "[".repeat(100_000)))).contains("limit of 200 levels");
    String wide =
        IntStream.range(0, 16_385)
            .mapToObj("\"k%s\": 1"::formatted)
            .collect(Collectors.joining(",", "{", "}"));
    assertThat(reason(() -> load("t.json", wide))).contains("16,384 columns");
    assertThat(reason(() -> load("t.json", "[\n\"" + "x".repeat(17_000_000) + "\"]")))
        .startsWith("a value on line 2 is longer than the limit");
    assertThat(reason(() -> load("t.jsonl", "{\"a\": [" + "1,".repeat(2_000_000) + "1]}")))
        .startsWith("a record is larger than the limit of 64 MB");
  }

  @Test
  void anExportLoadsAsTheSameCells() {
    var random = new Random(6);
    List<Object> pool =
        row(
            null,
            "",
            " x ",
            "6\" nail",
            "D:\\data",
            "a\r\nb\u2028",
            "\0\t",
            "é😀",
            "é😀\"\n".repeat(3000),
            "007",
            "=1+1",
            "{\"a\":1}",
            0L,
            Long.MIN_VALUE,
            1.0,
            -0.0,
            1e-300,
            0.1 + 0.2,
            true);
    List<String> names = List.of("a.b", "a", "\"q\"\\", "_", "*", "é😀");
    for (int trial = 0; trial < 12; trial++) {
      List<String> own = names.subList(random.nextInt(names.size()), names.size());
      List<List<Object>> cells =
          IntStream.rangeClosed(0, random.nextInt(12))
              .mapToObj(
                  i -> own.stream().map(name -> pool.get(random.nextInt(pool.size()))).toList())
              .toList();
      Path file = folder.resolve(List.of("t.json", "t.jsonl", "t.jsonl.gz").get(trial % 3));
      Exports.export(TestGrids.grid(engine, own, cells), file, ExportOptions.DEFAULT);
      GridState again = load(file, DEFAULT.keepBlankRows()).grid();
      assertThat(again.names()).isEqualTo(own);
      assertThat(rows(again)).isEqualTo(cells);
    }
  }

  @Test
  void whatJsonLacksIsWrittenAsText() throws IOException {
    var date = OffsetDateTime.parse("2021-03-01T00:00Z");
    GridState grid =
        TestGrids.grid(
            engine, List.of("v"), List.of(row(date), row(Double.NaN), row(new CellError("bad"))));
    Path file = folder.resolve("t.json");
    ExportResult exported = Exports.export(grid, file, ExportOptions.DEFAULT);
    assertThat(Files.readString(file))
        .isEqualTo("[\n{\"v\":\"2021-03-01T00:00:00Z\"},\n{\"v\":\"NaN\"},\n{\"v\":\"bad\"}\n]\n");
    assertThat(exported.warnings()).hasSize(2).allMatch(warning -> warning.endsWith("1 cell."));
    Exports.export(TestGrids.grid(engine, List.of("v"), List.of()), file, ExportOptions.DEFAULT);
    assertThat(Files.readString(file)).isEqualTo("[\n]\n");
  }

  private LoadResult loadQuoted(String withApostrophes) {
    return load("t.json", withApostrophes.replace('\'', '"'));
  }
}
