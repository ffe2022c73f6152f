package dev.irefine.analysis.synthesis;

import dev.irefine.expressions.grel.GrelLiterals;
import dev.irefine.expressions.grel.syntax.Parser;
import dev.irefine.model.cell.Cells;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The formulas for one input column.
 *
 * @param cell its cells as they are
 * @param text its cells as strings
 */
record InputColumn(Formula cell, Formula text) {
  /**
   * @param code what reads the column in GREL
   * @param cells one for each of the pool's rows, of which the first {@code examples} are examples
   */
  static InputColumn of(FormulaPool pool, String code, List<@Nullable Object> cells, int examples) {
    Formula cell = pool.of(0, code).holding(cells);
    boolean hasBlankExample = cells.subList(0, examples).stream().anyMatch(Cells::isBlank);
    Formula filled = hasBlankExample ? cell.within("coalesce(", ", \"\")", 0) : cell;
    boolean isText = cells.stream().allMatch(value -> value == null || value instanceof String);
    if (isText) {
      return new InputColumn(cell, filled);
    }
    return new InputColumn(cell, cell.then(".toString()", 0.1));
  }

  static String reference(String name) {
    return Parser.isName(name)
        ? "cells." + name + ".value"
        : "cells[" + GrelLiterals.string(name) + "].value";
  }
}
