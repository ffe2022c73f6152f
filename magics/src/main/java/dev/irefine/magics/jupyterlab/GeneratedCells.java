package dev.irefine.magics.jupyterlab;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.editing.ConditionWriter;
import dev.irefine.magics.editing.FacetCells;
import dev.irefine.magics.editing.NotebookEdit;
import dev.irefine.magics.editing.NotebookEditor;
import dev.irefine.magics.editing.StepInsertion;
import dev.irefine.magics.reference.RowName;
import dev.irefine.magics.syntax.CellParser;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.syntax.Statement.Invocation;
import dev.irefine.magics.syntax.WrittenArgument;
import dev.irefine.magics.view.CellView;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.operation.service.DataExtension;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects the statements for one click. */
final class GeneratedCells {
  private final DryRun dryRun;
  private final List<String> cells = new ArrayList<>();
  private final List<MagicText> magics = new ArrayList<>();
  private @Nullable RowName row;
  private boolean usesFacets;

  GeneratedCells(DryRun dryRun) {
    this.dryRun = dryRun;
  }

  void add(MagicText magic) {
    add("", magic);
  }

  /** Adds a cell of several statements. */
  void addCell(String source) {
    cells.add(source);
  }

  /** Adds a change to the facets, in a cell that the next click on a facet may rewrite. */
  void addFacet(MagicText magic) {
    add(FacetCells.HEADING, magic);
  }

  void addForRow(MagicText magic, RowName name) {
    row = name;
    add(magic);
  }

  /** Adds a magic that takes the selected rows, by a condition of its own if there is one. */
  void addSelected(MagicText magic, Selection selection) {
    Optional<String> condition = condition(selection);
    usesFacets |= selection.selects();
    if (!selection.selects() || condition.isPresent()) {
      add(magic.when(condition.isPresent(), RowOptions.WHERE.name(), condition.orElse("")));
    } else {
      String rows = CellView.abridge(selection.clause(), 200).replaceAll("\\R|\\p{Cc}", " ");
      add("# Rows" + rows + "\n", magic.option(RowOptions.SELECTED.name()));
    }
  }

  /** The GREL for a selection, if it has any. */
  Optional<String> condition(Selection selection) {
    return selection.selects()
        ? ConditionWriter.write(
            selection, dryRun.project().grid(), dryRun.workspace().evaluationContext())
        : Optional.empty();
  }

  /** Puts the statements into the notebook. */
  NotebookEdit insert(NotebookEditor editor, String project) {
    var insertion = new StepInsertion(editor);
    return beforeExtension(insertion)
        .orElseGet(
            () ->
                row != null
                    ? insertion.addForRow(project, magics.get(0))
                    : insertion.add(project, cells));
  }

  /**
   * A judgment goes above the step that added columns from the matches, so that those follow it.
   * That is safe only if no step since has written the columns that say which cells are meant.
   */
  private Optional<NotebookEdit> beforeExtension(StepInsertion insertion) {
    if (magics.size() != 1
        || usesFacets
        || (row != null && !row.isKeyAlone())
        || !(CellParser.parse(magics.get(0).toString()).get(0) instanceof Invocation call)
        || !call.name().equals("judge")) {
      return Optional.empty();
    }
    String column = WrittenArgument.in(call, Magics.require("judge").signature()).get(0).text();
    Set<Resource> read =
        Stream.concat(Stream.of(column), row == null ? Stream.of() : row.key().keySet().stream())
            .map(Resource::cells)
            .collect(toSet());
    Step first = null;
    for (Step step : Lists.reverse(dryRun.project().history().applied())) {
      if (step.operation() instanceof DataExtension extension && extension.base().equals(column)) {
        first = step;
      } else if (!Collections.disjoint(step.footprint().writes(), read)) {
        break;
      }
    }
    return Optional.ofNullable(first).flatMap(step -> insertion.addBefore(step, magics.get(0)));
  }

  private void add(String comment, MagicText magic) {
    magics.add(magic);
    cells.add(comment + magic);
  }
}
