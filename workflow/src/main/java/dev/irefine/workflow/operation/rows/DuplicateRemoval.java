package dev.irefine.workflow.operation.rows;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.rows.RecordDigests;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.Records;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Effect;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Removes each selected row whose labels in some columns equal those of a selected row above it. So
 * the number 5 equals the text "5", and null the empty string. In records mode it compares and
 * removes whole records, unless it is lenient.
 *
 * @param breakRecords whether to take single rows even where they are parts of records
 */
public record DuplicateRemoval(Selection selection, List<String> columns, boolean breakRecords)
    implements Operation {
  public static final String OP = "core/row-duplicate-removal";

  public static DuplicateRemoval read(JsonFields json) {
    return new DuplicateRemoval(
        Selection.of(json), json.texts("criteria"), json.flag(SpreadRecords.BREAK, false));
  }

  @Override
  public String title() {
    return "remove duplicate rows";
  }

  @Override
  public String description() {
    return title() + " by " + Words.list(columns) + selection.clause();
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    if (columns.isEmpty()) {
      throw new Refusal(
          title(),
          "it compares no columns, so every row would equal the first. Name at least one.");
    }
    RowSet selected = selection.rows(grid, evaluationContext);
    Optional<SpreadRecords> found = SpreadRecords.of(grid, evaluationContext, breakRecords);
    if (selection.mode() == Mode.RECORDS && !evaluationContext.lenient()) {
      Records records = found.map(SpreadRecords::records).orElseGet(() -> Records.of(grid));
      return new Change(withoutRepeats(grid, records, selected), Effect.rowCount());
    }
    if (found.isPresent() && columns.stream().anyMatch(found.get()::describesRecords)) {
      SpreadRecords spread = found.get();
      RowSet whole =
          spread.describesRecords(selection)
              ? selected
              : grid.rows().keep(spread.records().containing(selected.live()));
      return spread.takenWhole(withoutRepeats(grid, spread.records(), whole), Effect.rowCount());
    }
    ColumnVersion repeats = HashJoin.within(selected, cells(grid)).repeats(grid.engine());
    found.ifPresent(spread -> refuseParts(spread, grid.rows().keep(repeats)));
    return new Change(grid.withRows(grid.rows().remove(repeats)), Effect.rowCount());
  }

  /** Compares the records whose first rows are selected. */
  private GridState withoutRepeats(GridState grid, Records records, RowSet selected) {
    HashJoin equals =
        HashJoin.within(
            selected.keep(records.starts()), List.of(RecordDigests.of(records, cells(grid))));
    return grid.withRows(grid.rows().remove(records.containing(equals.repeats(grid.engine()))));
  }

  private static void refuseParts(SpreadRecords spread, RowSet repeats) {
    RowSet orphaned = spread.orphanedBy(repeats);
    RowSet parted = orphaned.count() > 0 ? orphaned : spread.cutOffBy(repeats);
    if (parted.count() > 0) {
      throw spread.refusal(
          parted,
          "only a part of that record repeats",
          "To compare whole records, add --mode records.");
    }
  }

  private List<ColumnVersion> cells(GridState grid) {
    return columns.stream().map(grid::cells).toList();
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint =
        Footprint.of(StepKind.ROWS).reads(Resource.ROW_SET).writes(Resource.ROW_SET);
    columns.forEach(footprint::reads);
    return footprint.filteredBy(selection);
  }

  @Override
  public boolean dependsOnLeniency() {
    return selection.mode() == Mode.RECORDS || !breakRecords || Operation.super.dependsOnLeniency();
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new DuplicateRemoval(
        selection.rename(names),
        columns.stream().map(name -> names.getOrDefault(name, name)).toList(),
        breakRecords);
  }

  @Override
  public ObjectNode toJson() {
    return SpreadRecords.write(
        Operation.json(OP, selection).set("criteria", JsonFields.array(columns)), breakRecords);
  }
}
