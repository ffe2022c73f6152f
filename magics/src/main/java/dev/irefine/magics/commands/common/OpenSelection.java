package dev.irefine.magics.commands.common;

import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.facet.Facet;
import dev.irefine.grid.facet.Selection;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.Mode;
import dev.irefine.grid.state.RowSet;
import dev.irefine.magics.run.Context;
import java.util.List;

/** Checks that an open facet selects by no misread value before {@code --selected} acts on it. */
final class OpenSelection {
  private OpenSelection() {}

  static Facet forStep(Context context, Facet open) {
    GridState grid = context.grid();
    Circumstances circumstances = context.workspace().circumstances();
    Facet facet = open.strict();
    facet.readings().forEach(reading -> reading.formula(grid, circumstances).requireDateOrder());
    if (open.isLenient()) {
      RowSet shown = new Selection(List.of(open), Mode.ROWS).rows(grid, circumstances);
      RowSet right = new Selection(List.of(facet), Mode.ROWS).rows(grid, circumstances);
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
