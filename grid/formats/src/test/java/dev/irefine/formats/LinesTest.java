package dev.irefine.formats;

import static dev.irefine.engine.state.TestGrids.row;
import static dev.irefine.engine.state.TestGrids.rows;
import static dev.irefine.formats.lines.FixedFormat.WIDTHS;
import static dev.irefine.formats.spi.LoadOptions.DEFAULT;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.TestEngines;
import dev.irefine.engine.state.Page;
import dev.irefine.formats.spi.LoadResult;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LinesTest extends Loads {
  private static final String STOCK =
      """
      sku   first name  since              qty
      A7    Zoë 😀 Ann   2020-01-31 10:00     3
      B22   Bo, Jr      2021-02-01 11:30  1200
      """;

  @Test
  void eachLineIsACellAsWritten() {
    Path file = write("t.log", "\uFEFF10:00,1 \"start\n\n10:01,2  go \r\n10:02,3 end");
    assertThat(lines(load(file)))
        .containsExactly("Column 1", "10:00,1 \"start", "10:01,2  go ", "10:02,3 end");
    assertThat(rows(load(file, DEFAULT.keepBlankRows().limit(2)).grid()))
        .containsExactly(row("10:00,1 \"start"), row((Object) null));
    assertThat(
            reason(
                () ->
                    Imports.load(
                        Engine.start(TestEngines.settings()),
                        write("t.log", "a\n" + "x".repeat(17_000_000)),
                        DEFAULT)))
        .startsWith("a value on line 2 ");
  }

  @Test
  void linesComeWholeAndInOrderWhereverThePiecesEnd() {
    var random = new Random(3);
    for (Charset charset : List.of(UTF_8, UTF_16, Charset.forName("UTF-32LE"))) {
      var text = new StringBuilder();
      var expected = new ArrayList<>(List.of("Column 1"));
      for (int i = 0; i < 150; i++) {
        expected.add(i + "é😀Ċ".repeat(random.nextInt(12)));
        text.append(expected.get(i + 1)).append(List.of("\n", "\r\n", "\r").get(random.nextInt(3)));
      }
      LoadResult loaded =
          load(
              write("t.log", text.toString().getBytes(charset)),
              DEFAULT.keepBlankRows().encoding(charset.name()));
      assertThat(lines(loaded)).isEqualTo(expected);
    }
  }

  @Test
  void columnsAreFoundWhereNoLineHasText() {
    for (String title : List.of("", "Stock on the first of March\n", "\nStock report\n\n")) {
      LoadResult loaded = load("t.txt", title + STOCK);
      assertThat(loaded.summary()).isEqualTo("fixed width, widths 6 12 18, UTF-8");
      assertThat(lines(loaded))
          .containsExactly(
              "sku|first name|since|qty",
              "A7|Zoë 😀 Ann|2020-01-31 10:00|3",
              "B22|Bo, Jr|2021-02-01 11:30|1200");
      assertThat(loaded.notes()).hasSize(title.isEmpty() ? 0 : 1);
    }
  }

  @Test
  void noBreakSpacesPadAsOthersDo() {
    assertThat(lines(load("t.txt", "id\u00a0\u00a0name\n1\u00a0  Ann\n")))
        .containsExactly("id|name", "1|Ann");
  }

  @Test
  void aRuleUnderTheHeaderShowsTheColumns() {
    assertThat(lines(load("t.rpt", "id  full name\n--- ---------\n1   Anne Lee\n")))
        .containsExactly("id|full name", "1|Anne Lee");
  }

  @Test
  void givenWidthsCutAnywhereAndLoseNothing() {
    Path file = write("t.csv", "00172020NY\n00182021CAextra\n0019\n");
    assertThat(lines(load(file, DEFAULT.with(WIDTHS, "4", "4", "2").noHeader())))
        .containsExactly(
            "Column 1|Column 2|Column 3|Column 4",
            "0017|2020|NY|",
            "0018|2021|CA|extra",
            "0019|||");
    assertThat(reason(() -> load(file, DEFAULT.format("fixed")))).contains("--widths");
    assertThat(reason(() -> load(file, DEFAULT.with(WIDTHS, "0")))).contains("1 or more");
  }

  @Test
  void pastTheSampleANumberMayGrowButTextThatCrossesIsRefused() {
    Engine usual = Engine.start(TestEngines.settings());
    String top = "name      n  tag\n" + "ann       1  x\n".repeat(20_000);
    LoadResult grown = Imports.load(usual, write("t.txt", top + "bo    -1234  y\n"), DEFAULT);
    assertThat(grown.warnings()).isEmpty();
    assertThat(Page.of(grown.grid(), grown.grid().rows(), 20_000, 1).lines().get(0).cells())
        .containsExactly("bo", "-1234", "y");
    assertThat(
            reason(() -> Imports.load(usual, write("t.txt", top + "bartholomew 2  y\n"), DEFAULT)))
        .startsWith("the text on line 20002 runs across")
        .contains("--widths 10 3");
  }

  @Test
  void aCommaInEveryLineDoesNotMakeSeparatedValues() {
    assertThat(
            lines(
                load(
                    "t.txt",
                    "last, first  town   n\nLane, Ada    Leeds  1\nNye, Ben     York   2\n")))
        .containsExactly("last, first|town|n", "Lane, Ada|Leeds|1", "Nye, Ben|York|2");
  }

  @Test
  void aFirstLineOfValuesIsNoHeader() {
    assertThat(lines(load("t.fwf", "Ada  1.5\nBen  2.5\n")))
        .containsExactly("Column 1|Column 2", "Ada|1.5", "Ben|2.5");
  }

  @Test
  void theContentCountsForMoreThanTheName() {
    Map.of(
            "a.csv", List.of("[{\"a\": 1}]", "JSON,"),
            "b.json", List.of("a;b\n1;2\n", "CSV,"),
            "c.json", List.of("{\"a\": 1}\n{\"a\": 2}\n", "JSON Lines,"),
            "d.txt", List.of("<a><b>1</b></a>", "XML,"),
            "e.txt", List.of("a\tb\n1\t2\n", "TSV,"),
            "f.txt", List.of("Dear Ann, hello\nall is well\nyours\nBo\n", "lines,"),
            "g", List.of("sku\nA7\n", "CSV,"),
            "h.csv", List.of("[id],[name]\n1,x\n", "CSV,"),
            "i.csv", List.of("<b>id</b>,name\n1,x\n", "CSV,"),
            "j.csv", List.of("BZh9,PK\n1,2\n", "CSV,"))
        .forEach(
            (name, known) ->
                assertThat(load(name, known.get(0)).summary()).as(name).startsWith(known.get(1)));
    assertThat(lines(load(write("t.csv", "[1]\n[2]\n"), DEFAULT.separator(",").headerRow(1))))
        .containsExactly("[1]", "[2]");
    assertThat(reason(() -> load(write("t.json", "[1]"), DEFAULT.separator(","))))
        .startsWith("--separator does not apply to the format json");
  }
}
