package dev.irefine.formats;

import static dev.irefine.engine.state.TestGrids.row;
import static dev.irefine.formats.spi.LoadOptions.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.TestEngines;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.TestGrids;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A file as people save it gives the same table as a clean one. */
class DetectionTest {
  private static final String TABLE =
      "name,city,paid\nJosé Núñez,Málaga,12 €\nAnna Müller,Köln,7\n";

  private final Engine engine = TestEngines.withBlockRows(3);
  @TempDir Path folder;

  @Test
  void theSummaryNamesTheEncodingAndSeparatorThatWereFound() throws IOException {
    assertThat(clean(TABLE, "UTF-8").summary()).isEqualTo("CSV, separator \",\", UTF-8");
    assertThat(clean("\uFEFF" + TABLE, "UTF-8").notes()).isEmpty();
    assertThat(clean(TABLE.replace(',', ';'), "windows-1252").summary())
        .isEqualTo("CSV, separator \";\", windows-1252");
    assertThat(
            clean("\uFEFF" + TABLE.replace(',', '\t').replace("\n", "\r\n"), "UTF-16LE").summary())
        .isEqualTo("TSV, separator tab, UTF-16LE");
    assertThat(clean(TABLE.replace(',', '|'), "UTF-16BE").summary())
        .isEqualTo("CSV, separator \"|\", UTF-16BE");
  }

  @Test
  void aLateAccentAfterPlainEnglishIsUtf8() throws IOException {
    String text = "note\n" + "the thing that is in the other one\n".repeat(9_000) + "café\n";
    Path file = Files.writeString(folder.resolve("late.csv"), text);
    GridState grid = Imports.load(TestEngines.withBlockRows(5_000), file, DEFAULT).grid();
    assertThat(TestGrids.rows(grid)).endsWith(row("café"));
  }

  @Test
  void utf16ByNameFollowsTheByteOrderMark() throws IOException {
    for (String order : List.of("UTF-16LE", "UTF-16BE")) {
      assertThat(load("\uFEFF" + TABLE, order, DEFAULT.encoding("utf-16")).summary())
          .endsWith(order);
    }
  }

  @Test
  void whatStandsAboveTheHeaderIsSkippedAndNoted() throws IOException {
    for (String top :
        List.of("Sales\n\n", "Sales,,\n,,\n", "Sales\nBy city\n", "Run,today\n\n", "\n\n")) {
      assertThat(clean(top + TABLE, "UTF-8").notes())
          .containsExactly(
              "Skipped 2 rows above the header. --header-row N chooses another header.");
    }
    assertThat(clean("sep=:\r\n" + TABLE.replace(',', ':'), "UTF-8").notes())
        .containsExactly("Skipped the line \"sep=:\", which names the separator.");
  }

  @Test
  void groupHeadingsAndFencesAreNoPartOfTheTable() throws IOException {
    assertThat(names("Who,,Paid,\nname,city,net,tax\nAnn,York,3,1"))
        .containsExactly("name", "city", "net", "tax");
    assertThat(clean("```csv\n" + TABLE + "```", "UTF-8").summary()).endsWith("Markdown fence");
  }

  @Test
  void aTotalIsKeptAndASeparatorAtTheEndOfEachLineAddsNoColumn() {
    LoadResult loaded = Imports.loadText(engine, "a,n,\nx,1,\nTotal,1,", DEFAULT);
    assertThat(TestGrids.rows(loaded.grid())).endsWith(row("Total", "1"));
    assertThat(loaded.notes())
        .containsExactly(
            "Dropped 1 empty column with no name at the end of the rows.",
            "The last row looks like a total. --limit 1 leaves it out.");
  }

  @Test
  void aSparseHeaderIsNotTakenForATitle() {
    assertThat(names(",x\nr1,y\nr2,z")).containsExactly("Column", "x");
    assertThat(names("a,,\n1,2,3\n4,5,6")).containsExactly("a", "Column", "Column2");
    assertThat(names("a,b,\n1,2,\n\n3,4,5")).containsExactly("a", "b", "Column");
  }

  @Test
  void separatorsInsideValuesDoNotMislead() {
    assertThat(names("net;gross\n1,5;2,5\n3,5;4,5")).containsExactly("net", "gross");
    assertThat(names("id,tags\n1,a|b|c\n2,d|e|f")).containsExactly("id", "tags");
    assertThat(names("tags\na;b\nc;d\ne;f")).containsExactly("tags");
    assertThat(names("price; net\n1\n2")).containsExactly("price; net");
    assertThat(names("last, first\tage\nLee, Ann\t3")).containsExactly("last, first", "age");
  }

  @Test
  void givenOptionsAreNotSecondGuessed() {
    LoadOptions exact = DEFAULT.separator(",").headerRow(1).keepBlankRows();
    assertThat(names("Sales\n\n" + TABLE, exact)).containsExactly("Sales", "Column 2", "Column 3");
    assertThat(names("sep=;\na;b", exact)).containsExactly("sep=;");
    assertThat(names("\n\na,b", exact)).containsExactly("a", "b");
    assertThat(names("x,y\n\na\tb\n1\t2", DEFAULT.separator("tab").headerRow(3)))
        .containsExactly("a", "b");
  }

  /** Loads with no options, and checks that the result is {@link #TABLE}. */
  private LoadResult clean(String text, String encoding) throws IOException {
    LoadResult loaded = load(text, encoding, DEFAULT);
    assertThat(loaded.grid().names()).as(text).containsExactly("name", "city", "paid");
    assertThat(TestGrids.rows(loaded.grid()))
        .containsExactly(row("José Núñez", "Málaga", "12 €"), row("Anna Müller", "Köln", "7"));
    return loaded;
  }

  private LoadResult load(String text, String encoding, LoadOptions options) throws IOException {
    Path file = Files.writeString(folder.resolve("t.csv"), text, Charset.forName(encoding));
    return Imports.load(engine, file, options);
  }

  private List<String> names(String text) {
    return names(text, DEFAULT);
  }

  private List<String> names(String text, LoadOptions options) {
    return Imports.loadText(engine, text, options).grid().names();
  }
}
