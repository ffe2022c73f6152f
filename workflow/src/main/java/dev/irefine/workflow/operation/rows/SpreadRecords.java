package dev.irefine.workflow.operation.rows;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.Records;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Effect;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The records that an earlier step has spread over several rows. Only a row's position ties it to
 * its record, so a step that moves or removes rows takes such records whole, or refuses.
 *
 * @param key the column that has data where a record starts
 * @param continuing the rows that continue a record and have data
 */
public record SpreadRecords(GridState grid, String key, Records records, RowSet continuing) {
  /** The field of a step's JSON that asks for single rows even inside records. */
  public static final String BREAK = "breakRecords";

  /**
   * Empty if no record has several rows, or if the step ignores records. The first call for a grid
   * runs Spark jobs.
   */
  public static Optional<SpreadRecords> of(
      GridState grid, EvaluationContext evaluationContext, boolean breakRecords) {
    if (breakRecords || evaluationContext.lenient() || grid.recordColumns().isEmpty()) {
      return Optional.empty();
    }
    String key = grid.recordColumns().get(0);
    Records records = Records.by(grid, key);
    RowSet continuing =
        BlankRule.DATA.inAny(
            records.furtherRows(), grid.columns().stream().map(Column::cells).toList());
    return continuing.count() == 0
        ? Optional.empty()
        : Optional.of(new SpreadRecords(grid, key, records, continuing));
  }

  public static ObjectNode write(ObjectNode json, boolean breakRecords) {
    return breakRecords ? json.put(BREAK, true) : json;
  }

  /** Whether a column has data only in first rows, and so has one value for each record. */
  public boolean describesRecords(String column) {
    return BlankRule.DATA.in(continuing, grid.cells(column)).count() == 0;
  }

  /** Whether a selection reads nothing but such columns. */
  boolean describesRecords(Selection selection) {
    Set<Resource> read = readBy(selection);
    List<String> columns =
        grid.names().stream().filter(name -> read.contains(Resource.cells(name))).toList();
    return columns.size() == read.size() && columns.stream().allMatch(this::describesRecords);
  }

  boolean readsOnlyKey(Selection selection) {
    return readBy(selection).equals(Set.of(Resource.cells(key)));
  }

  /** Whether some rows hold a part of a record, but not all of it. */
  public boolean areSplitBy(RowSet some) {
    return orphanedBy(some).count() > 0 || cutOffBy(some).count() > 0;
  }

  /** Every row of the records whose first row is among some rows. */
  RowSet startedBy(RowSet some) {
    return grid.rows().keep(records.containing(some.keep(records.starts()).live()));
  }

  /** The rows with data that would stay while their record's first row goes. */
  RowSet orphanedBy(RowSet removed) {
    return continuing.keep(startedBy(removed).live()).remove(removed.live());
  }

  /** The rows with data that would go while their record's first row stays. */
  RowSet cutOffBy(RowSet removed) {
    return continuing.keep(removed.live()).remove(startedBy(removed).live());
  }

  /**
   * The change of a step that was asked for rows but acted on whole records, with a note that says
   * so.
   */
  public Change takenWhole(GridState after, Effect effect) {
    return new Change(
        after,
        effect.noting(
            "It took whole records: a row with no %s belongs with the row above. --mode rows takes single rows."
                .formatted(key)),
        /* followedRecords= */ true);
  }

  /**
   * @param harm what would happen to the first of {@code rows}, to follow "and"
   * @param remedy a sentence
   */
  Refusal refusal(RowSet rows, String harm, String remedy) {
    return new Refusal(
        "break up records",
        "row %s has no %s, so it belongs to the record above it, and %s. %s To make each row stand alone, %%fill-down %s first. To take single rows as they are, add --mode rows, or give a recipe --lenient."
            .formatted(
                Words.number(Page.firstRowNumber(grid, rows)),
                key,
                harm,
                remedy,
                Operation.quote(key)));
  }

  private static Set<Resource> readBy(Selection selection) {
    return Footprint.of(StepKind.ROWS).filteredBy(selection).build().filters();
  }
}
