package dev.irefine.analysis.profile;

import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import java.time.OffsetDateTime;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The types that a profile tells apart. Null and the empty string are both blank. */
public enum CellType {
  TEXT,
  NUMBER,
  DATE,
  BOOLEAN,
  BLANK,
  ERROR;

  public static CellType of(@Nullable Object cell) {
    if (Cells.isBlank(cell)) {
      return BLANK;
    } else if (cell instanceof Number) {
      return NUMBER;
    } else if (cell instanceof OffsetDateTime) {
      return DATE;
    } else if (cell instanceof Boolean) {
      return BOOLEAN;
    }
    return cell instanceof CellError ? ERROR : TEXT;
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether such cells count among the distinct values. */
  public boolean isData() {
    return this != BLANK && this != ERROR;
  }
}
