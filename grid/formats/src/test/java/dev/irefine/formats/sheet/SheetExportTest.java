package dev.irefine.formats.sheet;

import static dev.irefine.engine.state.TestGrids.row;
import static dev.irefine.formats.spi.ExportOptions.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.miachm.sods.Range;
import com.github.miachm.sods.SpreadSheet;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.EngineSettings;
import dev.irefine.engine.spark.TestEngines;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.TestGrids;
import dev.irefine.formats.Exports;
import dev.irefine.formats.Imports;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.model.cell.CellError;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SheetExportTest {
  private static final OffsetDateTime DAY = OffsetDateTime.parse("2021-03-01T00:00Z");

  private final Engine engine = TestEngines.withBlockRows(EngineSettings.BLOCK_ROWS);
  @TempDir Path folder;

  @Test
  void poiFindsRealTypesAndNoFormula() throws IOException {
    Path file = folder.resolve("a[1].xlsx");
    Exports.export(
        oneRow("=1+1", " a\u0001\r\n", 7L, true, DAY.plusHours(6), new CellError("#N/A")),
        file,
        DEFAULT);
    try (var book = new XSSFWorkbook(Files.newInputStream(file))) {
      Row row = book.getSheet("a_1_").getRow(1);
      assertThat(row.getCell(0).getCellType()).isEqualTo(CellType.STRING);
      assertThat(row.getCell(0).getStringCellValue()).isEqualTo("=1+1");
      assertThat(row.getCell(0).getCellStyle().getQuotePrefixed()).isTrue();
      assertThat(row.getCell(1).getStringCellValue()).isEqualTo(" a\u0001\r\n");
      assertThat(row.getCell(2).getNumericCellValue()).isEqualTo(7);
      assertThat(row.getCell(3).getBooleanCellValue()).isTrue();
      assertThat(DateUtil.isCellDateFormatted(row.getCell(4))).isTrue();
      assertThat(row.getCell(4).getLocalDateTimeCellValue())
          .isEqualTo(LocalDateTime.parse("2021-03-01T06:00"));
      assertThat(row.getCell(5).getCellType()).isEqualTo(CellType.ERROR);
    }
  }

  @Test
  void sodsFindsRealTypesAndNoFormula() throws IOException {
    Path file = folder.resolve("t.ods");
    Exports.export(
        oneRow("=1+1", " a  <b", 7.5, true, DAY), file, DEFAULT.with(SheetLayout.NAME, "R&D"));
    Range row = new SpreadSheet(file.toFile()).getSheet("R&D").getRange(1, 0, 1, 5);
    assertThat(row.getValues()[0])
        .containsExactly("=1+1", " a  <b", 7.5, true, LocalDate.parse("2021-03-01"));
    assertThat(row.getFormulas()[0]).containsOnlyNulls();
  }

  @ParameterizedTest
  @ValueSource(strings = {"t.xlsx", "t.ods"})
  void whatASpreadsheetWouldGarbleIsTextAndIsWarnedOf(String name) {
    GridState grid =
        oneRow(
            1234567890123456L,
            Double.NaN,
            DAY.withYear(1850),
            OffsetDateTime.parse("2021-03-01T02:00+02:00"),
            DAY.withNano(1000));
    assertThat(Exports.export(grid, folder.resolve(name), DEFAULT).warnings())
        .satisfiesExactly(
            numbers -> assertThat(numbers).contains("15 digits", "2 cells"),
            dates -> assertThat(dates).contains("before March 1900"),
            zones -> assertThat(zones).contains("time zones", "2 cells"));
    assertThat(reloaded(name))
        .containsExactly(
            "1234567890123456",
            "NaN",
            "1850-03-01T00:00:00Z",
            "2021-03-01T02:00:00+02:00",
            "2021-03-01T00:00:00.000001Z");
  }

  @Test
  void odsIsSpelledAsLibreOfficeAndPandasNeed() throws IOException {
    Exports.export(oneRow(true, "a\tb\r\n"), folder.resolve("t.ods"), DEFAULT);
    try (var zip = FileSystems.newFileSystem(folder.resolve("t.ods"))) {
      assertThat(Files.readString(zip.getPath("content.xml")))
          .contains("<text:p>TRUE</text:p>", "office:string-value=\"a&#9;b&#13;&#10;\"");
    }
  }

  @Test
  void aCellTooLongForXlsxIsRefusedAndNotCut() {
    Path file = folder.resolve("t.xlsx");
    Exports.export(oneRow("x".repeat(32_767)), file, DEFAULT);
    assertThatThrownBy(() -> Exports.export(oneRow(1L, "y".repeat(32_768)), file, DEFAULT))
        .hasMessageContaining("\"c1\" in exported row 1 has 32,768 characters");
    assertThat(reloaded("t.xlsx")).containsExactly("x".repeat(32_767));
  }

  @Test
  void aTableTooLongForASheetIsRefusedAndNotCut() {
    GridState grid = TestGrids.grid(engine, List.of("a"), Collections.nCopies(1 << 20, row(1L)));
    for (String name : List.of("t.xlsx", "t.ods")) {
      assertThatThrownBy(() -> Exports.export(grid, folder.resolve(name), DEFAULT))
          .hasMessageContaining("1,048,576 rows, and a sheet holds 1,048,575");
    }
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aBadNameOrPackingIsRefused() {
    var badName = DEFAULT.with(SheetLayout.NAME, "a/b");
    assertThatThrownBy(() -> Exports.export(oneRow(1L), folder.resolve("t.xlsx"), badName))
        .hasMessageContaining("a sheet cannot be called \"a/b\"");
    assertThatThrownBy(() -> Exports.export(oneRow(1L), folder.resolve("t.ods.gz"), DEFAULT))
        .hasMessageContaining("Leave out .gz");
  }

  private GridState oneRow(Object... cells) {
    List<String> names = IntStream.range(0, cells.length).mapToObj(i -> "c" + i).toList();
    return TestGrids.grid(engine, names, List.of(row(cells)));
  }

  private List<Object> reloaded(String name) {
    return TestGrids.rows(Imports.load(engine, folder.resolve(name), LoadOptions.DEFAULT).grid())
        .get(0);
  }
}
