package dev.irefine.magics.jupyterlab;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.synthesis.Example;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Page;
import dev.irefine.magics.commands.edit.LearntColumn;
import dev.irefine.model.json.JsonFields;
import java.util.ArrayList;
import java.util.List;

/** Learns an expression from the results that were typed into some rows of a new column. */
final class ExampleRequests {
  private ExampleRequests() {}

  static ObjectNode of(JsonFields request, DryRun dryRun) {
    GridState grid = dryRun.project().grid();
    List<String> from = request.texts("from");
    var examples = new ArrayList<Example>();
    for (JsonFields typed : request.objects("examples")) {
      long row = typed.wholeNumber("row");
      if (row < 1 || row > grid.rows().count()) {
        throw typed.wrong("row", "the number of a row of the table");
      }
      Page.Line line = Page.of(grid.projecting(from), grid.rows(), row - 1, 1).lines().get(0);
      examples.add(new Example(line.cells(), typed.text("output")));
    }
    return LearntColumn.of(
            grid, grid.rows(), from, examples, dryRun.workspace().evaluationContext())
        .json();
  }
}
