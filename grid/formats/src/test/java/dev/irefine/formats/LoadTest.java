package dev.irefine.formats;

import static dev.irefine.engine.state.TestGrids.row;
import static dev.irefine.formats.spi.LoadOptions.DEFAULT;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.TestEngines;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.TestGrids;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a file's text becomes: fields, names and the options that change them. */
class LoadTest {
  private final Engine engine = TestEngines.withBlockRows(3);

  @Test
  void aQuoteOpensOnlyAtTheStartOfAField() {
    assertThat(rows("id;item\n1;pipe 3\" wide\n2;valve"))
        .containsExactly(row("1", "pipe 3\" wide"), row("2", "valve"));
  }

  @Test
  void quotesDoubleAndBackslashesAreText() {
    assertThat(rows("a,b\n\"say \"\"hi\"\"\",1\n\"C:\\tmp\\\",2"))
        .containsExactly(row("say \"hi\"", "1"), row("C:\\tmp\\", "2"));
  }

  @Test
  void textAfterAClosingQuoteKeepsTheQuotesButSpaceDoesNot() {
    assertThat(rows("a,b\n\"x\" ,1\n\"q\"r,2\n\"q\"\"z\"r,3\n\"\" ,4"))
        .containsExactly(row("x", "1"), row("\"q\"r", "2"), row("\"q\"z\"r", "3"), row(null, "4"));
  }

  @Test
  void insideQuotesOnlyTheFilesOwnLineBreakBecomesALineFeed() {
    assertThat(rows("a,b\n\"x\r\ny\",1\n")).containsExactly(row("x\r\ny", "1"));
    assertThat(rows("a,b\r\n\"x\r\ny\",\"p\rq\"\r\n")).containsExactly(row("x\ny", "p\rq"));
    assertThat(rows("a,b\r\r\n\"x\r\ny\",1\r\n")).containsExactly(row("x\ny", "1"));
    assertThat(rows("a,b\r\"x\ry\",1\r2,3\r")).containsExactly(row("x\ny", "1"), row("2", "3"));
  }

  @Test
  void aLoneCarriageReturnIsTextUnlessItEndsTheFirstLine() {
    assertThat(rows("a,b\n1,x\ry\n2,z\r\n")).containsExactly(row("1", "x\ry"), row("2", "z"));
    assertThat(rows("a\r\n1\r\n\r\r\n", DEFAULT.keepBlankRows()))
        .containsExactly(row("1"), row("\r"));
  }

  @Test
  void aHashStartsNoComment() {
    assertThat(rows("tag,n\n#red,1")).containsExactly(row("#red", "1"));
  }

  @Test
  void cellsAreTextUnlessTypesAreGuessedAndCodesEvenThen() {
    assertThat(rows("code\n0071\n3E2")).containsExactly(row("0071"), row("3E2"));
    String text = "0071,3E2,-7,7.50,+4912,12345678901234567890,NaN,1d,1e999,,0";
    assertThat(rows(text + "\n" + text, DEFAULT.noHeader().guessTypes()))
        .hasSize(2)
        .containsOnly(
            row(
                "0071",
                "3E2",
                -7L,
                7.5,
                "+4912",
                "12345678901234567890",
                "NaN",
                "1d",
                "1e999",
                null,
                0L));
  }

  @Test
  void blankRowsAreDroppedAndCountedUnlessKept() {
    String text = "a,b\n1,2\n\n,\n\"\"\n \n\n3,4\n";
    assertThat(rows(text)).containsExactly(row("1", "2"), row("3", "4"));
    assertThat(load(text, DEFAULT).notes())
        .containsExactly(
            "Skipped 2 empty lines.", "Dropped 3 blank rows. --keep-blank-rows keeps such rows.");
    assertThat(rows(text, DEFAULT.keepBlankRows()))
        .containsExactly(
            row("1", "2"), row(null, null), row(null, null), row(" ", null), row("3", "4"));
  }

  @Test
  void shortRowsGetNullsAndLongRowsGetColumns() {
    LoadResult loaded = load("a,b\n1\n2,x\n3,y\n4,z,,more,", DEFAULT);
    assertThat(loaded.grid().names()).containsExactly("a", "b", "Column 3", "Column 4");
    assertThat(TestGrids.rows(loaded.grid()))
        .startsWith(row("1", null, null, null))
        .endsWith(row("4", "z", null, "more"));
    assertThat(loaded.notes())
        .containsExactly("Added 2 columns, from \"Column 3\" on, for rows longer than the header.");
  }

  @Test
  void columnsAreNamedAsOpenRefineNamesThem() {
    assertThat(names(" a\u00a0,a,,a,\n1,2,3,4,5", DEFAULT))
        .containsExactly("a", "a2", "Column", "a3", "Column2");
    assertThat(names("a,Column 3\n1,2,3,4", DEFAULT))
        .containsExactly("a", "Column 3", "Column 4", "Column 5");
    assertThat(names("1,2", DEFAULT.noHeader())).containsExactly("Column 1", "Column 2");
  }

  @Test
  void aNameThatASuffixHasTakenStillGetsItsOwnColumn() {
    assertThat(names("a,a,a2,a", DEFAULT)).containsExactly("a", "a2", "a22", "a3");
  }

  @Test
  void trimRemovesWhatGrelsTrimDoes() {
    assertThat(rows("a,b,c\nYork\u00a0,\" é \u3000\", \n", DEFAULT.trim()))
        .containsExactly(row("York", "é", null));
  }

  @Test
  void aLimitCountsKeptRowsAndReadsNoFurther() {
    String text = "a,b\n1,\"x\ny\"\n\n,\n2,z\n3,\"never closed";
    assertThat(rows(text, DEFAULT.limit(2))).containsExactly(row("1", "x\ny"), row("2", "z"));
    assertThat(load(text, DEFAULT.limit(2)).notes())
        .contains("Stopped after 2 rows, as --limit asks.");
    assertThat(rows(text, DEFAULT.limit(0))).isEmpty();
    assertThat(load("a\n1\n", DEFAULT.limit(5)).notes()).isEmpty();
  }

  @Test
  void blocksAreAsSmallAsTheEngineAsks() {
    GridState grid = load("a\n" + "1\n".repeat(7), DEFAULT).grid();
    assertThat(engine.query(block -> block.input(0).size(), List.of(grid.cells("a"))))
        .containsExactly(3, 3, 1);
  }

  @Test
  void wideTablesLongCellsAndBareHeadersLoad() {
    String line = IntStream.range(0, 600).mapToObj(i -> "c" + i).collect(joining(","));
    assertThat(rows(line + "\n" + line)).containsExactly(row((Object[]) line.split(",", -1)));
    String cell = "x".repeat(1 << 20);
    assertThat(rows("a,b\n" + cell + ",1\n2,3")).containsExactly(row(cell, "1"), row("2", "3"));
    assertThat(names("a;b\n", DEFAULT)).containsExactly("a", "b");
    assertThat(rows("a;b\n")).isEmpty();
  }

  private List<String> names(String text, LoadOptions options) {
    return load(text, options).grid().names();
  }

  private List<List<Object>> rows(String text) {
    return rows(text, DEFAULT);
  }

  private List<List<Object>> rows(String text, LoadOptions options) {
    return TestGrids.rows(load(text, options).grid());
  }

  private LoadResult load(String text, LoadOptions options) {
    return Imports.loadText(engine, text, options);
  }
}
