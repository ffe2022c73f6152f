package dev.irefine.engine.index;

import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The labels under which a cell, or the array that an expression gave, is counted. */
public final class Labels {
  private Labels() {}

  /** The elements of an array, or else the cell alone. */
  public static List<?> elements(@Nullable Object value) {
    return value instanceof List<?> array ? array : Collections.singletonList(value);
  }

  /** Visits each distinct label once: the empty one for blanks, and none for errors. */
  public static void forEach(@Nullable Object value, Consumer<String> visitor) {
    if (value instanceof List<?> array) {
      array.stream()
          .filter(element -> !(element instanceof CellError))
          .map(Cells::label)
          .distinct()
          .forEach(visitor);
    } else if (!(value instanceof CellError)) {
      visitor.accept(Cells.label(value));
    }
  }
}
