package dev.irefine.magics.jupyterlab;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.expressions.grel.Dependencies;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.editing.ConditionWriter;
import dev.irefine.magics.editing.FacetCells;
import dev.irefine.magics.editing.NotebookEdit;
import dev.irefine.magics.editing.NotebookEditor;
import dev.irefine.magics.editing.StepInsertion;
import dev.irefine.magics.reference.RowName;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.view.CellView;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects the statements for one click. */
final class GeneratedCells {
  private final DryRun dryRun;
  private final List<String> cells = new ArrayList<>();
  private final List<MagicText> magics = new ArrayList<>();
  private @Nullable RowName row;
  private final Set<String> conditionColumns = new HashSet<>();

  /** Whether the rows are chosen by more than their own cells. */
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
    Optional<Dependencies> read = condition.map(code -> Expression.parse(code).dependencies());
    read.ifPresent(found -> conditionColumns.addAll(found.columns()));
    usesFacets |= read.map(found -> !found.aspects().isEmpty()).orElse(selection.selects());
    if (!selection.selects() || condition.isPresent()) {
      add(magic.when(condition.isPresent(), RowOptions.WHERE.name(), condition.orElse("")));
    } else {
      String rows = CellView.abridge(selection.clause(), 200).replaceAll("\\R|\\p{Cc}", " ");
      add(StepInsertion.ROWS_COMMENT + rows + "\n", magic.option(RowOptions.SELECTED.name()));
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
    return magics.stream()
        .findFirst()
        .filter(any -> !usesFacets)
        .flatMap(magic -> ExtendedMatches.changedBy(magic, dryRun.project().history()))
        .flatMap(matches -> matches.insertAbove(magics.get(0), row, conditionColumns, insertion))
        .orElseGet(
            () ->
                row != null
                    ? insertion.addForRow(project, magics.get(0))
                    : insertion.add(project, cells));
  }

  private void add(String comment, MagicText magic) {
    magics.add(magic);
    cells.add(comment + magic);
  }
}
