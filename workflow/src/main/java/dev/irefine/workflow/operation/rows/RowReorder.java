package dev.irefine.workflow.operation.rows;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.sort.Criterion;
import dev.irefine.engine.sort.SampleSort;
import dev.irefine.engine.sort.SortType;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.Records;
import dev.irefine.expressions.evaluation.EvaluationContext;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Sorts the rows, or whole records, permanently. Rows that tie keep their order.
 *
 * @param breakRecords whether to take single rows even where they are parts of records
 */
public record RowReorder(Mode mode, List<Criterion> criteria, boolean breakRecords)
    implements Operation {
  public static final String OP = "core/row-reorder";

  public static RowReorder read(JsonFields json) {
    return new RowReorder(
        json.choice("mode", List.of(Mode.values()), Mode::json, Mode.ROWS),
        json.fields("sorting").objects("criteria").stream().map(Criterion::read).toList(),
        json.flag(SpreadRecords.BREAK, false));
  }

  @Override
  public String title() {
    return "sort the " + unit() + "s";
  }

  @Override
  public String description() {
    return title() + clause();
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    boolean lenient = evaluationContext.lenient();
    Optional<SpreadRecords> spread = SpreadRecords.of(grid, evaluationContext, breakRecords);
    Records records =
        spread
            .map(SpreadRecords::records)
            .orElseGet(() -> mode == Mode.RECORDS ? Records.of(grid) : null);
    Effect effect = (before, after) -> report(grid, records, lenient);
    if (criteria.isEmpty()) {
      return new Change(grid, effect);
    }
    Optional<SpreadRecords> unasked = spread.filter(found -> mode == Mode.ROWS);
    unasked.ifPresent(this::requireRecordColumns);
    boolean scatters = mode == Mode.ROWS && (breakRecords || lenient);
    GridState sorted =
        SampleSort.sort(grid, criteria, records, lenient)
            .withRecordColumns(scatters ? List.of() : grid.recordColumns());
    return unasked
        .map(found -> found.takenWhole(sorted, effect))
        .orElseGet(() -> new Change(sorted, effect));
  }

  /** A sort by a column that has several values in a record may mean either rows or records. */
  private void requireRecordColumns(SpreadRecords spread) {
    if (!criteria.stream().map(Criterion::column).allMatch(spread::describesRecords)) {
      throw spread.refusal(
          spread.continuing(),
          "sorting single rows would move it to another record",
          "To sort whole records, add --mode records.");
    }
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint =
        Footprint.of(StepKind.ROWS).writes(Resource.ROW_SET).writes(Resource.ROW_ORDER);
    criteria.forEach(criterion -> footprint.reads(criterion.column()));
    return footprint.filteredBy(new Selection(List.of(), mode));
  }

  @Override
  public boolean dependsOnLeniency() {
    return !breakRecords
        || criteria.stream().anyMatch(criterion -> criterion.ordering().type() == SortType.NUMBER);
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new RowReorder(
        mode, criteria.stream().map(criterion -> criterion.rename(names)).toList(), breakRecords);
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json = Operation.json(OP).put("mode", mode.json());
    json.putObject("sorting")
        .putArray("criteria")
        .addAll(criteria.stream().map(Criterion::toJson).toList());
    return SpreadRecords.write(json, breakRecords);
  }

  private Report report(GridState grid, @Nullable Records records, boolean lenient) {
    var warnings = new ArrayList<String>();
    for (Criterion criterion : criteria) {
      long unreadable = criterion.unreadable(grid, lenient).count();
      if (unreadable > 0) {
        warnings.add(
            Words.count(unreadable, "cell")
                + " of "
                + criterion.column()
                + " could not be read as "
                + criterion.ordering().type().plural()
                + ", and were sorted with the errors.");
      }
    }
    String sorted =
        records == null
            ? Words.count(grid.rows().count(), "row")
            : Words.count(records.firstRows().count(), "record");
    return new Report("sorted " + sorted + clause(), warnings, List.of(), null)
        .unchangedIf(criteria.isEmpty());
  }

  private String unit() {
    return mode == Mode.RECORDS ? "record" : "row";
  }

  private String clause() {
    return criteria.stream()
        .map(criterion -> " by " + criterion.describe())
        .collect(joining(", then"));
  }
}
