package dev.irefine.magics.commands.common;

import dev.irefine.analysis.facet.Facet;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.model.error.Refusal;
import java.util.List;

/**
 * Checks an open facet before {@code --selected} makes it part of a step. The facet is refused if
 * its selection depends on a misread value, such as an ambiguous date.
 */
final class SelectionCheck {
  private SelectionCheck() {}

  static Facet forStep(MagicContext context, Facet open) {
    GridState grid = context.grid();
    EvaluationContext evaluationContext = context.workspace().evaluationContext();
    Facet facet = open.strict();
    facet.inputs().forEach(input -> input.onGrid(grid, evaluationContext).requireDateOrder());
    if (open.isLenient()) {
      RowSet shown = new Selection(List.of(open), Mode.ROWS).rows(grid, evaluationContext);
      RowSet right = new Selection(List.of(facet), Mode.ROWS).rows(grid, evaluationContext);
      if (shown.count() != right.count() || shown.remove(right.live()).count() > 0) {
        throw new Refusal(
            "use the selected rows",
            "the facet on \"%s\" was saved by release 0.1.0, which misread some of its values. Open it again with %%facet."
                .formatted(open.name()));
      }
    }
    return facet;
  }
}
