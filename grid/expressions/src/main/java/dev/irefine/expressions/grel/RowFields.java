package dev.irefine.expressions.grel;

import dev.irefine.expressions.grel.value.CellFields;
import dev.irefine.expressions.grel.value.FieldsArray;
import dev.irefine.expressions.grel.value.HasFields;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.cell.GridRow;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The value of the variable {@code row}, with its fields for cells and the record. */
record RowFields(GridRow row) implements HasFields {
  @Override
  public @Nullable Object field(String name) {
    return switch (name) {
      case "index" -> row.index();
      case "cells" -> new CellsView(row);
      case "columnNames" -> row.columns().toArray();
      case "starred" -> row.starred();
      case "flagged" -> row.flagged();
      case "record" -> new RecordView(row.record());
      default -> null;
    };
  }

  @Override
  public String type() {
    return "row";
  }

  @Override
  public String toString() {
    return type();
  }

  record CellsView(GridRow row) implements HasFields {
    @Override
    public @Nullable Object field(String column) {
      int slot = row.columns().indexOf(column);
      return slot < 0 ? null : CellFields.of(row.cell(slot), row.recon(slot));
    }

    @Override
    public String type() {
      return "row of cells";
    }

    @Override
    public String toString() {
      return type();
    }
  }

  record RecordView(GridRow.RowGroup group) implements HasFields {
    @Override
    public @Nullable Object field(String name) {
      List<GridRow> rows = group.rows();
      return switch (name) {
        case "index" -> group.index();
        case "cells" -> new RecordCellsView(rows);
        case "fromRowIndex" -> rows.get(0).index();
        case "toRowIndex" -> rows.get(0).index() + rows.size();
        case "rowCount" -> (long) rows.size();
        default -> null;
      };
    }

    @Override
    public String type() {
      return "record";
    }

    @Override
    public String toString() {
      return type();
    }
  }

  /** A column of a record is its cells that have data. */
  record RecordCellsView(List<GridRow> rows) implements HasFields {
    @Override
    public @Nullable Object field(String column) {
      int slot = rows.get(0).columns().indexOf(column);
      if (slot < 0) {
        return null;
      }
      return new FieldsArray(
          rows.stream()
              .filter(row -> Cells.hasData(row.cell(slot)))
              .map(row -> CellFields.of(row.cell(slot), row.recon(slot)))
              .toArray());
    }

    @Override
    public String type() {
      return "record of cells";
    }

    @Override
    public String toString() {
      return type();
    }
  }
}
