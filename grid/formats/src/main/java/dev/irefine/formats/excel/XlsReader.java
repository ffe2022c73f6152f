package dev.irefine.formats.excel;

import dev.irefine.formats.sheet.SheetNote;
import dev.irefine.formats.sheet.SheetRows;
import dev.irefine.formats.sheet.SheetValues;
import dev.irefine.formats.sheet.WorkbookFormat;
import dev.irefine.formats.sheet.WorkbookFormat.Visibility;
import dev.irefine.model.cell.CellError;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.BoolErrRecord;
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.record.CellValueRecordInterface;
import org.apache.poi.hssf.record.DateWindow1904Record;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.ExtendedFormatRecord;
import org.apache.poi.hssf.record.FormatRecord;
import org.apache.poi.hssf.record.FormulaRecord;
import org.apache.poi.hssf.record.LabelRecord;
import org.apache.poi.hssf.record.LabelSSTRecord;
import org.apache.poi.hssf.record.MergeCellsRecord;
import org.apache.poi.hssf.record.NumberRecord;
import org.apache.poi.hssf.record.RecordBase;
import org.apache.poi.hssf.record.RecordFactoryInputStream;
import org.apache.poi.hssf.record.RowRecord;
import org.apache.poi.hssf.record.SSTRecord;
import org.apache.poi.hssf.record.StringRecord;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.FormulaError;
import org.jspecify.annotations.Nullable;

/**
 * Reads the records of an XLS file. They come in sections: the first is about the whole workbook,
 * and each later one is a sheet, with any charts as sections inside it.
 */
final class XlsReader {
  private final WorkbookFormat.Sheets sheets;
  private final List<BoundSheetRecord> tabs = new ArrayList<>();
  private final Map<Integer, String> codes = new HashMap<>();
  private final List<NumberStyle> styles = new ArrayList<>();
  private final BitSet hiddenRows = new BitSet();

  /**
   * The rows of the current sheet, at most 65,536. They are sorted here, as Python's xlwt writes
   * them in any order.
   */
  private final SortedMap<Integer, List<@Nullable Object>> rows = new TreeMap<>();

  private long formulas;
  private boolean calculated;
  private SSTRecord strings = new SSTRecord();
  private DateSystem dateSystem = DateSystem.OF_1900;

  /** The last cell read. A formula's text result follows in a record that has no row or column. */
  private @Nullable CellValueRecordInterface lastCell;

  XlsReader(WorkbookFormat.Sheets sheets) {
    this.sheets = sheets;
  }

  void read(RecordFactoryInputStream records) throws IOException {
    readSection(records, this::readWorkbookRecord);
    for (BoundSheetRecord tab : BoundSheetRecord.orderByBofPosition(tabs)) {
      SheetRows sheet =
          sheets.open(
              tab.getSheetname(), Visibility.hiddenIf(tab.isHidden() || tab.isVeryHidden()));
      hiddenRows.clear();
      rows.clear();
      formulas = 0;
      calculated = false;
      readSection(records, record -> readSheetRecord(sheet, record));
      sheet.note(SheetNote.PLACEHOLDER_RESULT, calculated ? 0 : formulas);
      rows.forEach((row, cells) -> emitRow(row, cells, sheet));
      sheet.end();
    }
  }

  private static void readSection(RecordFactoryInputStream records, Consumer<RecordBase> reader)
      throws IOException {
    int depth = 0;
    do {
      RecordBase record = records.nextRecord();
      if (record == null) {
        throw new IOException("it ends within a sheet");
      } else if (record instanceof BOFRecord) {
        depth++;
      } else if (record instanceof EOFRecord) {
        depth--;
      } else if (depth == 1) {
        reader.accept(record);
      }
    } while (depth > 0);
  }

  private void readWorkbookRecord(RecordBase record) {
    if (record instanceof BoundSheetRecord tab) {
      tabs.add(tab);
    } else if (record instanceof FormatRecord format) {
      codes.put(format.getIndexCode(), format.getFormatString());
    } else if (record instanceof ExtendedFormatRecord style) {
      styles.add(NumberStyle.of(style.getFormatIndex(), codes));
    } else if (record instanceof SSTRecord table) {
      strings = table;
    } else if (record instanceof DateWindow1904Record window && window.getWindowing() == 1) {
      dateSystem = DateSystem.OF_1904;
    }
  }

  private void readSheetRecord(SheetRows sheet, RecordBase record) {
    if (!sheet.isWanted()) {
      return;
    } else if (record instanceof CellValueRecordInterface cell) {
      lastCell = cell;
      put(cell, value(cell));
    } else if (record instanceof StringRecord text && lastCell != null) {
      put(lastCell, text.getString());
      calculated = true;
    } else if (record instanceof RowRecord row) {
      hiddenRows.set(row.getRowNumber(), row.getZeroHeight());
    } else if (record instanceof MergeCellsRecord merged) {
      for (int i = 0; i < merged.getNumAreas(); i++) {
        if (merged.getAreaAt(i).getLastRow() > merged.getAreaAt(i).getFirstRow()) {
          sheet.note(SheetNote.MERGED_ROWS);
        }
      }
    }
  }

  private void put(CellValueRecordInterface place, @Nullable Object value) {
    if (value != null) {
      List<@Nullable Object> cells = rows.computeIfAbsent(place.getRow(), row -> new ArrayList<>());
      while (cells.size() <= place.getColumn()) {
        cells.add(null);
      }
      cells.set(place.getColumn(), value);
    }
  }

  private void emitRow(int row, List<@Nullable Object> cells, SheetRows sheet) {
    for (int column = 0; column < cells.size(); column++) {
      sheet.put(row, column, cells.get(column));
    }
    if (sheet.isWanted() && hiddenRows.get(row)) {
      sheet.note(SheetNote.HIDDEN_ROW);
    }
  }

  private @Nullable Object value(CellValueRecordInterface cell) {
    if (cell instanceof LabelSSTRecord label) {
      int index = label.getSSTIndex();
      return index >= 0 && index < strings.getNumUniqueStrings()
          ? strings.getString(index).getString()
          : SheetRows.MISSING_STRING;
    } else if (cell instanceof LabelRecord label) {
      return label.getValue();
    } else if (cell instanceof NumberRecord number) {
      return styled(number.getValue(), cell);
    } else if (cell instanceof BoolErrRecord either) {
      return either.isBoolean() ? either.getBooleanValue() : error(either.getErrorValue());
    }
    return cell instanceof FormulaRecord formula ? result(formula) : null;
  }

  /**
   * A formula's saved result. XLS cannot mark a result as missing, so POI writes zero and xlwt
   * writes empty text. This method also tracks whether any formula has a real result.
   */
  private @Nullable Object result(FormulaRecord formula) {
    CellType type = formula.getCachedResultTypeEnum();
    boolean isPlaceholder =
        type == CellType.NUMERIC && formula.getValue() == 0 && formula.isCalcOnLoad();
    formulas++;
    calculated |= type != CellType.STRING && !isPlaceholder;
    return switch (type) {
      case NUMERIC -> styled(formula.getValue(), formula);
      case BOOLEAN -> formula.getCachedBooleanValue();
      case ERROR -> error(formula.getCachedErrorValue());
      default -> null;
    };
  }

  private Object styled(double number, CellValueRecordInterface cell) {
    int index = Short.toUnsignedInt(cell.getXFIndex());
    NumberStyle style = index < styles.size() ? styles.get(index) : NumberStyle.Plain.NUMBER;
    return style.read(SheetValues.number(number), dateSystem);
  }

  private static CellError error(int code) {
    return new CellError(
        FormulaError.isValidCode(code) ? FormulaError.forInt(code).getString() : "#ERROR");
  }
}
