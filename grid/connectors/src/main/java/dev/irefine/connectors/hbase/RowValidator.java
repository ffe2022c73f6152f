package dev.irefine.connectors.hbase;

import dev.irefine.connectors.common.ByteEncoding;
import dev.irefine.connectors.common.ByteEncodings;
import dev.irefine.connectors.common.ExportCursor;
import dev.irefine.connectors.common.ExportRows;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.formats.export.CellText;
import dev.irefine.formats.export.ExportWarnings;
import dev.irefine.formats.export.MatchNames;
import dev.irefine.formats.export.RowBlock;
import dev.irefine.formats.export.RowBlocks;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.text.Whitespace;
import dev.irefine.model.vector.TextVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.hbase.HConstants;
import org.jspecify.annotations.Nullable;

/**
 * Checks every row before any is written. Its cursor has these columns: whether the key is a
 * duplicate, the key, and then the exported columns.
 */
record RowValidator(String key, List<String> columns, ByteEncodings encodings)
    implements Serializable {
  private static final ExportWarnings.Kind ERROR =
      new ExportWarnings.Kind("error", "Wrote the message of {} as text.");
  private static final ExportWarnings.Kind EMPTY =
      new ExportWarnings.Kind(
          "row", "Left out {}, because HBase cannot store a row that has only a key.");

  /**
   * Refuses rows that would be lost or would stop the export halfway. Returns warnings for lesser
   * problems.
   */
  List<String> run(ExportRows exportRows) {
    GridState table = exportRows.table();
    ColumnVersion keys = table.cells(key);
    List<ColumnVersion> stored =
        table.engine().derive(new EncodeKeys(encodings.of(key)), List.of(keys));
    ColumnVersion repeats = HashJoin.within(exportRows.rows(), stored).repeats(table.engine());
    var cells = new ArrayList<>(List.of(repeats, keys));
    columns.forEach(column -> cells.add(table.cells(column)));
    GridState grid = exportRows.toGrid(cells);
    List<String> faults = inspect(grid, this::findFaults);
    if (!faults.isEmpty()) {
      throw TableAddress.refusal(
          "some rows do not fit, so nothing was written.\n%s\nCorrect those rows, or leave them out with --where or %%dedupe."
              .formatted(String.join("\n", faults)));
    }
    return inspect(grid, this::findLosses);
  }

  private static List<String> inspect(GridState grid, Inspection inspection) {
    var all = new ExportWarnings();
    RowBlocks.map(grid, inspection::ofBlock).forEach(all::addAll);
    return all.warnings();
  }

  private void findFaults(ExportCursor row) {
    checkKey(row);
    for (int i = 0; i < columns.size(); i++) {
      ByteEncoding encoding = encodings.of(columns.get(i));
      Object cell = encoding == ByteEncoding.TEXT ? null : row.cell(2 + i);
      if (cell != null && encoding.stores(cell)) {
        encode(columns.get(i), cell, row);
      }
    }
  }

  private void findLosses(ExportCursor row) {
    boolean hasCell = false;
    for (int i = 0; i < columns.size(); i++) {
      Object cell = row.cell(2 + i);
      hasCell |= cell != null && encodings.of(columns.get(i)).stores(cell);
      if (cell instanceof CellError error) {
        row.warn(ERROR, error.message());
      } else if (cell instanceof String text && TextVector.hasLoneSurrogate(text)) {
        throw CellText.halfCharacter("the cell \"" + StringUtils.abbreviate(text, 40) + "\"");
      }
    }
    if (!hasCell) {
      row.warn(EMPTY, "");
    }
  }

  private void checkKey(ExportCursor row) {
    Object cell = row.cell(1);
    String label = Cells.label(cell);
    if (cell == null || !Cells.hasData(cell) || Whitespace.trim(label).isEmpty()) {
      row.warn(fault("The key " + key + " is blank or an error in {}."), "");
      return;
    }
    byte[] bytes = encode(key, cell, row);
    if (bytes != null && bytes.length > HConstants.MAX_ROW_LENGTH) {
      row.warn(fault("The key " + key + " is longer than 32,767 bytes in {}."), label);
    } else if (bytes != null && Boolean.TRUE.equals(row.cell(0))) {
      row.warn(fault("The key " + key + " repeats an earlier one in {}."), label);
    }
  }

  private byte @Nullable [] encode(String column, Object cell, ExportCursor row) {
    byte[] bytes = encodings.of(column).encode(cell);
    if (bytes == null) {
      String type = encodings.of(column).label();
      row.warn(fault(column + " is not of the type " + type + " in {}."), Cells.label(cell));
    }
    return bytes;
  }

  private static ExportWarnings.Kind fault(String sentence) {
    return new ExportWarnings.Kind("row", sentence);
  }

  @FunctionalInterface
  private interface Inspection extends Serializable {
    void ofRow(ExportCursor row);

    default ExportWarnings ofBlock(RowBlock block) {
      var found = new ExportWarnings();
      for (var row = new ExportCursor(block, found); row.advance(); ) {
        ofRow(row);
      }
      return found;
    }
  }

  /**
   * Encodes keys as they will be stored, to find duplicates. For example, 07 and 7 are the same
   * long.
   */
  private record EncodeKeys(ByteEncoding encoding) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      Vector cells = MatchNames.apply(block.input(0));
      var stored = new @Nullable Object[cells.size()];
      Arrays.setAll(stored, row -> encodeKey(cells.get(row)));
      return List.of(Vectors.flat(stored));
    }

    private @Nullable String encodeKey(@Nullable Object cell) {
      byte[] bytes = cell != null && Cells.hasData(cell) ? encoding.encode(cell) : null;
      return bytes == null ? null : Base64.getEncoder().encodeToString(bytes);
    }
  }
}
