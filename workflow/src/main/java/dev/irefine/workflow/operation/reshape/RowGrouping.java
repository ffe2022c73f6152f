package dev.irefine.workflow.operation.reshape;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.group.Aggregate;
import dev.irefine.engine.group.CrossTabulation;
import dev.irefine.engine.group.GroupBy;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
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
import dev.irefine.workflow.operation.NewColumns;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.Report;
import dev.irefine.workflow.operation.rows.SpreadRecords;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Replaces the table with a row for each group of rows that have the same keys. The groups come in
 * the order of their first rows.
 *
 * @param across a further key, each of whose values gets its own columns of results, or null
 */
public record RowGrouping(List<String> keys, @Nullable String across, List<Measure> measures)
    implements Operation {
  public static final String OP = "irefine/row-grouping";

  public RowGrouping {
    measures = across != null && measures.isEmpty() ? List.of(Measure.ROWS) : measures;
  }

  public static RowGrouping read(JsonFields json) {
    List<String> keys = json.texts("keyColumnNames");
    if (keys.isEmpty()) {
      throw json.wrong("keyColumnNames", "a list of one or more columns");
    }
    return new RowGrouping(
        keys,
        json.hasUnlessMisspelt("acrossColumnName") ? json.text("acrossColumnName") : null,
        json.objects("aggregates").stream().map(Measure::read).toList());
  }

  @Override
  public String title() {
    return "group by " + Words.list(keys.stream().map(Operation::quote).toList());
  }

  @Override
  public String description() {
    return title()
        + (across == null ? "" : " across " + Operation.quote(across))
        + (measures.isEmpty()
            ? ""
            : " for " + Words.list(measures.stream().map(Measure::name).toList()));
  }

  /** The columns that it reads. */
  public List<String> columns() {
    return Stream.of(keys.stream(), Stream.of(across), measures.stream().map(Measure::column))
        .flatMap(names -> names.filter(Objects::nonNull))
        .distinct()
        .toList();
  }

  @Override
  public Change apply(GridState whole, EvaluationContext evaluationContext) {
    if (across != null && keys.contains(across)) {
      throw new Refusal(
          title(), Operation.quote(across) + " is both a key and --across. Give it only once.");
    }
    GridState grid = whole.withRows(rowsToGroup(whole, evaluationContext));
    List<ColumnVersion> keyCells =
        grid.projecting(keys).columns().stream().map(Column::cells).toList();
    List<Aggregate> aggregates = measures.stream().map(measure -> measure.on(grid)).toList();
    List<String> results = measures.stream().map(Measure::name).toList();
    List<ColumnVersion> cells;
    if (across == null) {
      cells = GroupBy.of(grid.rows(), keyCells, aggregates);
    } else {
      CrossTabulation table =
          CrossTabulation.of(
              grid.rows(), keyCells, new Column(across, grid.cells(across)), aggregates);
      results = table.labels().stream().flatMap(this::namesUnder).toList();
      cells = table.columns();
    }
    long grouped = grid.rows().count();
    return new Change(
        GridState.of(grid.engine(), withKeys(results), cells),
        (before, after) ->
            Report.of(
                "grouped %s into %s"
                    .formatted(Words.count(grouped, "row"), Words.number(after.rows().count()))));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint = Footprint.of(StepKind.OPAQUE).reads(Resource.ROW_SET);
    columns().forEach(footprint::reads);
    keys.forEach(footprint::transforms);
    return footprint.writes(Resource.ROW_SET).writes(Resource.STARS).writes(Resource.FLAGS);
  }

  @Override
  public boolean mayAdd(String column) {
    return across != null
        || withKeys(measures.stream().map(Measure::name).toList()).contains(column);
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new RowGrouping(
        keys.stream().map(key -> names.getOrDefault(key, key)).toList(),
        across == null ? null : names.getOrDefault(across, across),
        measures.stream().map(measure -> measure.rename(names)).toList());
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json = Operation.json(OP).set("keyColumnNames", JsonFields.array(keys));
    if (across != null) {
      json.put("acrossColumnName", across);
    }
    json.putArray("aggregates").addAll(measures.stream().map(Measure::toJson).toList());
    return json;
  }

  /**
   * Where records have several rows, some columns are filled only in a record's first row. If the
   * step reads only those, each record counts once. Mixing them with the others is refused, since
   * the later rows would seem to have no value there.
   */
  public RowSet rowsToGroup(GridState grid, EvaluationContext evaluationContext) {
    SpreadRecords spread = SpreadRecords.of(grid, evaluationContext, false).orElse(null);
    if (spread == null) {
      return grid.rows();
    }
    List<String> ofRecords = columns().stream().filter(spread::describesRecords).toList();
    if (ofRecords.equals(columns())) {
      return grid.rows().keep(spread.records().starts());
    } else if (!ofRecords.isEmpty()) {
      throw new Refusal(
          title(),
          "the table has records of several rows, and only a record's first row has %s. Use %%fill-down on %s first."
              .formatted(
                  Words.list(ofRecords.stream().map(Operation::quote).toList()),
                  ofRecords.size() == 1 ? "that column" : "those columns"));
    }
    return grid.rows();
  }

  private Stream<String> namesUnder(String label) {
    String stem = label.isEmpty() ? "(blank)" : label;
    return measures.stream()
        .map(measure -> measures.size() == 1 ? stem : stem + "_" + measure.name());
  }

  private List<String> withKeys(List<String> results) {
    var used = new HashSet<String>();
    return Stream.concat(keys.stream(), results.stream())
        .map(name -> NewColumns.claim(name, used))
        .toList();
  }
}
