package dev.irefine.magics.transcript;

import dev.irefine.analysis.facet.Facet;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.analysis.facet.TextFacet;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.grel.Dependencies;
import dev.irefine.magics.facet.FacetViews;
import dev.irefine.magics.syntax.MagicText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;

/**
 * Writes a selection as {@code --where} or as {@code %facet} lines, if they select the same rows.
 */
final class SelectionWriter {
  private SelectionWriter() {}

  /** The GREL for {@code --where} in a step on this column, if the selection can be written so. */
  static Optional<String> condition(Selection selection, String column) {
    if (selection.selecting().size() != 1
        || !(selection.selecting().get(0) instanceof TextFacet facet)
        || !facet.chosen().equals(List.of(true))
        || !facet.selected().isEmpty()
        || facet.inverted()) {
      return Optional.empty();
    }
    Dependencies reads = facet.input().expression().dependencies();
    boolean anywhere =
        !reads.reads(Dependencies.Aspect.OWN_CELL) && !reads.reads(Dependencies.Aspect.COLUMN_NAME);
    return anywhere || facet.input().column().equals(column)
        ? Optional.of(facet.input().expression().effectiveCode())
        : Optional.empty();
  }

  static Optional<List<String>> lines(Selection selection) {
    var lines = new ArrayList<String>();
    var opened = new HashSet<List<Object>>();
    for (Facet facet : selection.selecting()) {
      ColumnExpression input = facet.inputs().get(0);
      MagicText magic = FacetViews.write(facet);
      // A second facet of one column and expression would replace the first.
      if (!FacetViews.isWrittenExactly(facet)
          || !magic.isLine()
          || !opened.add(List.of(input.column(), input.expression().code()))) {
        return Optional.empty();
      }
      lines.add(magic.toString());
    }
    return Optional.of(lines);
  }
}
