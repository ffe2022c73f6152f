package dev.irefine.grid.api;

import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Suggestions;
import java.io.Serializable;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * One row, as an immutable list of its values. A value is null, a {@code String}, {@code Long},
 * {@code Double}, {@code Boolean} or {@code OffsetDateTime}, or an error.
 */
public final class Row extends AbstractList<@Nullable Object>
    implements RandomAccess, Serializable {
  private static final long serialVersionUID = 1;

  private final List<String> columns;
  private final @Nullable Object[] values;
  private final long index;

  Row(List<String> columns, @Nullable Object[] values, long index) {
    this.columns = columns;
    this.values = values;
    this.index = index;
  }

  /** The value in a column, which must exist. */
  public @Nullable Object get(String column) {
    int place = columns.indexOf(column);
    if (place < 0) {
      throw new Refusal(
          "read \"" + column + "\"",
          "there is no such column. "
              + Suggestions.suggest(column, columns, "IRefine.columns() lists them."));
    }
    return values[place];
  }

  @Override
  public @Nullable Object get(int place) {
    return values[place];
  }

  /** The value in a column as a table shows it. Null is the empty string. */
  public String text(String column) {
    return Cells.label(get(column));
  }

  public boolean isError(String column) {
    return get(column) instanceof CellError;
  }

  /** The position among the project's rows, from 0, as GREL's {@code rowIndex}. */
  public long index() {
    return index;
  }

  @Override
  public int size() {
    return values.length;
  }
}
