package dev.irefine.analysis.fuzzy;

import dev.irefine.model.cell.Cells;
import dev.irefine.model.vector.Vector;
import java.util.List;

/**
 * What is compared of one row: its name, and other fields that tell like names apart, such as the
 * country of a town.
 *
 * @param others the {@linkplain TokenizedName#keyOf keys} of those fields; empty where one is blank
 */
record MatchFields(TokenizedName name, List<String> others) {
  /** The first vector holds the names. */
  static MatchFields of(List<Vector> fields, int row) {
    return new MatchFields(
        new TokenizedName(Cells.label(fields.get(0).get(row))),
        fields.stream()
            .skip(1)
            .map(field -> field.get(row))
            .map(cell -> Cells.hasData(cell) ? TokenizedName.keyOf(Cells.label(cell)).strip() : "")
            .toList());
  }

  /** Whether another field is filled in both rows, and differs. */
  boolean disagreesWith(MatchFields row) {
    for (int field = 0; field < others.size(); field++) {
      String own = others.get(field);
      String theirs = row.others.get(field);
      if (!own.isEmpty() && !theirs.isEmpty() && !own.equals(theirs)) {
        return true;
      }
    }
    return false;
  }
}
