package dev.irefine.workflow.operation.check;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.Page;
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
import dev.irefine.workflow.operation.Report;
import dev.irefine.workflow.operation.rows.SpreadRecords;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Removes the selected rows that fail some checks. The history can later give them back as they
 * were loaded, with the reasons.
 *
 * @param tolerance how many may fail before the step is refused, or null for any number
 * @param breakRecords whether to take single rows even where they are parts of records
 */
public record RowRejection(
    Selection selection, RowChecks checks, @Nullable Tolerance tolerance, boolean breakRecords)
    implements Operation {
  public static final String OP = "irefine/row-rejection";

  public static RowRejection read(JsonFields json) {
    Tolerance tolerance =
        json.has("tolerate")
            ? Tolerance.parse(json.text("tolerate"))
                .orElseThrow(() -> json.wrong("tolerate", "a number of rows, or a percentage"))
            : null;
    return new RowRejection(
        Selection.of(json), RowChecks.read(json), tolerance, json.flag(SpreadRecords.BREAK, false));
  }

  @Override
  public String title() {
    return "reject rows";
  }

  @Override
  public String description() {
    return checks.each().stream()
            .map(RowCheck::fault)
            .collect(joining(", or ", title() + " in which ", ""))
        + selection.clause();
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    List<ColumnVersion> failures = failures(grid, evaluationContext);
    ColumnVersion failing =
        failures.stream()
            .reduce((left, right) -> Masks.or(grid.engine(), left, right))
            .orElseThrow();
    if (tolerance != null) {
      long failed = grid.rows().keep(failing).count();
      long checked = selection.rows(grid, evaluationContext).count();
      if (!tolerance.allows(failed, checked)) {
        throw new Refusal(
                title(),
                tolerance.compare(failed, checked) + ". Check the input, or tolerate more.")
            .adding(String.join("\n", counts(grid, failures)));
      }
    }
    Effect effect = (before, after) -> report(before, after, failures);
    Optional<SpreadRecords> spread = SpreadRecords.of(grid, evaluationContext, breakRecords);
    if (spread.isEmpty() && selection.mode() == Mode.ROWS) {
      return new Change(grid.withRows(grid.rows().remove(failing)), effect);
    }
    Records records = spread.map(SpreadRecords::records).orElseGet(() -> Records.of(grid));
    GridState kept =
        grid.withRows(grid.rows().remove(records.containing(grid.rows().keep(failing).live())));
    return selection.mode() == Mode.RECORDS
        ? new Change(kept, effect)
        : spread.orElseThrow().takenWhole(kept, effect);
  }

  /** A mask for each of the checks, which is true in the selected rows that fail it. */
  public List<ColumnVersion> failures(GridState grid, EvaluationContext evaluationContext) {
    ColumnVersion selected = selection.mask(grid, evaluationContext);
    RowSet rows = grid.rows().keep(selected);
    return checks.each().stream()
        .map(check -> check.failing(grid, compared(check, grid, rows), evaluationContext))
        .map(failing -> Masks.and(grid.engine(), selected, failing))
        .toList();
  }

  /** Rows that lack a key are no copies of each other, so none is rejected as one. */
  private static RowSet compared(RowCheck check, GridState grid, RowSet rows) {
    return check instanceof RowCheck.Unique unique
        ? BlankRule.VISIBLE_DATA.inAny(rows, unique.columns().stream().map(grid::cells).toList())
        : rows;
  }

  /** Whether a row can pass or fail because of other rows. */
  public boolean comparesRows() {
    Footprint untolerant =
        new RowRejection(selection, checks, null, breakRecords).declaredFootprint(List.of());
    return untolerant.allReads().contains(Resource.ROW_SET) || untolerant.kind() == StepKind.OPAQUE;
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint = Footprint.of(StepKind.ROWS).writes(Resource.ROW_SET);
    checks.addReadsTo(footprint);
    return (tolerance == null ? footprint : footprint.reads(Resource.ROW_SET))
        .filteredBy(selection);
  }

  @Override
  public GridState partRead(GridState other) {
    KeyReference reference = checks.reference();
    return reference == null || checks.condition() != null || selection.selects()
        ? other
        : other.projecting(reference.columns());
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new RowRejection(selection.rename(names), checks.rename(names), tolerance, breakRecords);
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json = Operation.json(OP, selection);
    checks.addTo(json);
    return SpreadRecords.write(
        json.put("tolerate", tolerance == null ? null : tolerance.toString()), breakRecords);
  }

  private Report report(GridState before, GridState after, List<ColumnVersion> failures) {
    Report removal = Effect.rowCount().measure(before, after);
    var notes = new ArrayList<>(counts(before, failures));
    if (!notes.isEmpty()) {
      notes.add("%export FILE --rejected writes these rows as they were loaded, with the reasons.");
    }
    return new Report(
        removal.summary().replaceFirst("removed", "rejected"),
        notes,
        removal.warnings(),
        List.of(),
        null);
  }

  private List<String> counts(GridState grid, List<ColumnVersion> failures) {
    var sentences = new ArrayList<String>();
    List<RowCheck> each = checks.each();
    for (int i = 0; i < each.size(); i++) {
      RowSet failed = grid.rows().keep(failures.get(i));
      if (failed.count() > 0) {
        sentences.add(
            "In %s, %s. The first is row %s."
                .formatted(
                    Words.count(failed.count(), "row"),
                    each.get(i).fault(),
                    Words.number(Page.firstRowNumber(grid, failed))));
      }
    }
    return sentences;
  }
}
