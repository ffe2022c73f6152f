package dev.irefine.formats.sheet;

import static dev.irefine.engine.state.TestGrids.row;
import static dev.irefine.engine.state.TestGrids.rows;
import static dev.irefine.formats.sheet.WorkbookFormat.SHEET;
import static dev.irefine.formats.spi.LoadOptions.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.TestEngines;
import dev.irefine.formats.Imports;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.model.cell.CellError;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.List;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SheetLoadTest {
  static final Path FIXTURES = Path.of("src/test/resources/dev/irefine/formats/sheet");

  private final Engine engine = TestEngines.withBlockRows(3);
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {".xlsx", ".xls", ".ods", "-1904.xlsx", "-1904.xls"})
  void whatLibreOfficeWroteReadsAlikeInEveryFormatAndEpoch(String ending) {
    LoadResult loaded = load(FIXTURES.resolve("orders" + ending), DEFAULT);
    assertThat(loaded.grid().names())
        .containsExactly("region", "item", "amount", "when", "zip", "formula");
    assertThat(rows(loaded.grid()))
        .containsExactly(
            row("Nörth 😀", "steel pipe", 3L, date("2021-03-01T00:00Z"), "02134", 6L),
            row(
                null,
                " two  spaces\nsecond line",
                -2.5,
                date("1999-12-31T23:59:58Z"),
                "0071",
                "ab"),
            row("=1+1", true, 0.15, "09:30:00", null, new CellError("#DIV/0!")),
            row("same", "same", 123456789012345L, "37:15:00", "_x0041_", false),
            row("same", "same", 123456789012345L, "37:15:00", "_x0041_", null));
    assertThat(loaded.summary()).endsWith(", sheet \"Orders\"");
    assertThat(String.join("\n", loaded.notes()))
        .contains(
            "also has \"Read me\" and \"Lists\" (hidden)",
            "Skipped 2 rows",
            "merged in 1 place.",
            "error in 1 cell.",
            "Dropped 1 blank row");
    assertThat(loaded.warnings()).isEmpty();
  }

  @Test
  void aFlatFileLoadsAndAFormulaWithoutAResultIsNoBlank() throws IOException {
    LoadResult flat = load(FIXTURES.resolve("orders.fods"), DEFAULT);
    assertThat(rows(flat.grid()).get(0)).startsWith("Nörth 😀").endsWith(SheetRows.UNCALCULATED);
    assertThat(flat.warnings()).singleElement().asString().contains("5 formulas");

    Path file = Zips.xlsx(folder, "<row><c><f>1</f><v/></c><c t='str'><f>\"\"</f><v/></c></row>");
    assertThat(rows(load(file, DEFAULT.noHeader()).grid()))
        .containsExactly(row(SheetRows.UNCALCULATED));
  }

  @ParameterizedTest
  @ValueSource(strings = {"xlsx", "xls", "ods"})
  void aSheetIsChosenByNameOrNumber(String format) {
    Path file = FIXTURES.resolve("orders." + format);
    for (String sheet : List.of("Lists", "lISTS", "2")) {
      assertThat(rows(load(file, DEFAULT.with(SHEET, sheet)).grid()))
          .containsExactly(row("N", "north"));
    }
    assertThatThrownBy(() -> load(file, DEFAULT.with(SHEET, "4")))
        .hasMessageContaining("one of \"Read me\", \"Lists\" (hidden) and \"Orders\".");
    assertThat(rows(load(file, DEFAULT.headerRow(3).limit(1)).grid()))
        .singleElement()
        .satisfies(first -> assertThat(first).contains("steel pipe"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aMarginIsCutOffAndNothingInItOrInAHiddenRowIsLost(boolean xlsx) throws IOException {
    Path file = folder.resolve("workbook");
    try (Workbook book = WorkbookFactory.create(xlsx);
        var out = Files.newOutputStream(file)) {
      var sheet = book.createSheet();
      for (int i = 1; i <= 30; i++) {
        sheet.createRow(i).createCell(1).setCellValue(i == 1 ? "a" : "x");
      }
      sheet.getRow(5).setZeroHeight(true);
      sheet.getRow(29).createCell(0).setCellValue("stray");
      sheet.getRow(30).createCell(2).setCellValue("wide");
      book.write(out);
    }
    LoadResult loaded = load(file, DEFAULT);
    assertThat(loaded.grid().names()).containsExactly("a", "Column 2", "Column 3");
    assertThat(rows(loaded.grid()))
        .hasSize(29)
        .endsWith(row("x", null, null), row("x", "stray", null), row("x", null, "wide"));
    assertThat(String.join("\n", loaded.notes())).contains("left of the table", "Read 1 row that");
  }

  @Test
  void aZeroThatStandsInForAResultIsNoNumber() throws IOException {
    Path file = Zips.xlsx(folder, "<row><c><f>1</f><v>0</v></c><c><v>0</v></c></row>");
    assertThat(rows(load(file, DEFAULT.noHeader()).grid())).containsExactly(row(0L, 0L));
    try (var zip = FileSystems.newFileSystem(file)) {
      Path book = zip.getPath("xl/workbook.xml");
      Files.writeString(
          book, Files.readString(book).replace("</", "<calcPr fullCalcOnLoad='1'/></"));
    }
    assertThat(rows(load(file, DEFAULT.noHeader()).grid()))
        .containsExactly(row(SheetRows.UNCALCULATED, 0L));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void formulasOfXlsThatNobodyCalculatedAreWarnedOf(boolean calculated) throws IOException {
    Path file = folder.resolve("t.xls");
    try (Workbook book = WorkbookFactory.create(false);
        var out = Files.newOutputStream(file)) {
      var row = book.createSheet().createRow(0);
      row.createCell(0).setCellFormula("1-1");
      row.createCell(1).setCellFormula("1+1");
      if (calculated) {
        book.getCreationHelper().createFormulaEvaluator().evaluateAll();
      }
      book.write(out);
    }
    assertThat(load(file, DEFAULT.noHeader()).warnings())
        .hasSize(calculated ? 0 : 1)
        .allMatch(warning -> warning.startsWith("The sheet has 2 formulas"));
  }

  /** The fixture is from xlwt 1.3, which keeps the order in which the rows were filled. */
  @Test
  void theRowsOfXlsMayComeInAnyOrder() {
    assertThat(rows(load(FIXTURES.resolve("unordered.xls"), DEFAULT).grid()))
        .containsExactly(row(1L), row(2L));
  }

  @Test
  void aBooleanThatPassedThroughLibreOfficeIsStillOne() throws IOException {
    Path file =
        Zips.ods(
            folder,
            "<table-row><table-cell formula='of:=TRUE()' o:value-type='float' o:value='1'/></table-row>");
    assertThat(rows(load(file, DEFAULT.noHeader()).grid())).containsExactly(row(true));
  }

  @Test
  void theRarerSpellingsOfXlsxAreRead() throws IOException {
    Path file =
        Zips.xlsx(
            folder,
            """
            <worksheet><sheetData><row>
              <c t='s'><v>0</v></c><c t='d'><v>2021-03-01T10:00:00</v></c>
              <c><v>9007199254740993</v></c><c><v>1E3</v></c>
              <c r='F1' t='inlineStr'><is><r><t>a_x000D_</t></r><r><t><![CDATA[<b]]></t></r></is></c>
            </row></sheetData></worksheet>
            """,
            "<si><t>東京</t><rPh><t>トウキョウ</t></rPh></si>");
    assertThat(rows(load(file, DEFAULT.noHeader()).grid()))
        .containsExactly(
            row("東京", date("2021-03-01T10:00Z"), 9007199254740993L, 1000L, null, "a\r<b"));
  }

  @Test
  void emptyCellsRepeatedToTheSheetsEndCostNothing() throws IOException {
    Path file =
        Zips.ods(
            folder,
            """
            <table-header-rows><table-row><table-cell><p>a</p></table-cell></table-row></table-header-rows>
            <table-row visibility='filter'><table-cell><p>x</p></table-cell><table-cell number-columns-repeated='16383'/></table-row>
            <table-row number-rows-repeated='1048574'><table-cell number-columns-repeated='16384'/></table-row>
            """);
    LoadResult loaded = load(file, DEFAULT.keepBlankRows());
    assertThat(rows(loaded.grid())).containsExactly(row("x"));
    assertThat(loaded.notes()).containsExactly("Read 1 row that the sheet hides or filters out.");
  }

  @Test
  void contentCountsForMoreThanTheName() throws IOException {
    Path text = Files.writeString(folder.resolve("report.xls"), "a\tb\n1\t2\n");
    assertThat(rows(load(text, DEFAULT).grid())).containsExactly(row("1", "2"));
    Path book = Files.copy(FIXTURES.resolve("orders.xlsx"), folder.resolve("orders.xls"));
    assertThat(load(book, DEFAULT).summary()).startsWith("XLSX");
  }

  @Test
  void anOddCellStaysAsItIsWritten() throws IOException {
    Path xlsx =
        Zips.xlsx(
            folder,
            "<row><c><v>1,5</v></c><c t='d'><v>2021-02-30</v></c><c t='b'><v>yes</v></c>"
                + "<c t='s'><v>3</v></c><c s='-1'><v>4</v></c></row>");
    assertThat(rows(load(xlsx, DEFAULT.noHeader()).grid()))
        .containsExactly(row("1,5", "2021-02-30", "yes", SheetRows.MISSING_STRING, 4L));
    Path ods =
        Zips.ods(
            folder,
            "<table-row><table-cell o:value-type='float' o:value='n/a'/>"
                + "<table-cell o:value-type='time' o:time-value='P1Y'/></table-row>");
    assertThat(rows(load(ods, DEFAULT.noHeader()).grid())).containsExactly(row("n/a", "P1Y"));
  }

  private LoadResult load(Path file, LoadOptions options) {
    return Imports.load(engine, file, options);
  }

  private static OffsetDateTime date(String text) {
    return OffsetDateTime.parse(text);
  }
}
