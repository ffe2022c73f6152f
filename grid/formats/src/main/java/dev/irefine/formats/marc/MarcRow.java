package dev.irefine.formats.marc;

import dev.irefine.formats.export.CellText;
import dev.irefine.formats.export.RowBlock;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The filled cells of one row that is being exported, as text.
 *
 * @param number the row's number among those exported
 */
record MarcRow(long number, Map<String, String> cells) implements Serializable {
  /** Binary MARC uses three of these as separators, and XML can hold none of them. */
  private static final Pattern FORBIDDEN =
      Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\p{Cs}\\uFFFE\\uFFFF]");

  static MarcRow of(List<String> names, RowBlock block, int position, long number) {
    var row = new MarcRow(number, new LinkedHashMap<>());
    for (int column = 0; column < names.size(); column++) {
      Object cell = block.cell(position, column);
      String text = CellText.of(cell);
      if (cell instanceof CellError || (!text.isEmpty() && FORBIDDEN.matcher(text).find())) {
        throw row.refusal(
            "has an error or a control character in \""
                + names.get(column)
                + "\". Correct that cell.");
      } else if (!text.isEmpty()) {
        row.cells.put(names.get(column), text);
      }
    }
    return row;
  }

  boolean has(String column) {
    return cells.containsKey(column);
  }

  /** The reason follows the words "exported row 12". */
  Refusal refusal(String reason) {
    return new Refusal("export", "exported row " + Words.number(number) + " " + reason);
  }
}
