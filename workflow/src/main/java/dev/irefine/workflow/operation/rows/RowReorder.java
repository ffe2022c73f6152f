package dev.irefine.workflow.operation.rows;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.facet.Selection;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.sort.Criterion;
import dev.irefine.grid.sort.SampleSort;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.Mode;
import dev.irefine.grid.state.Records;
import dev.irefine.grid.state.RowSet;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Kind;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Sorts the rows, or whole records, for good. Those that tie keep their order. */
public record RowReorder(Mode mode, List<Criterion> criteria) implements Operation {
  public static final String OP = "core/row-reorder";

  public static RowReorder read(Fields json) {
    return new RowReorder(
        json.choice("mode", List.of(Mode.values()), Mode::json, Mode.ROWS),
        json.fields("sorting").objects("criteria").stream().map(Criterion::read).toList());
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
  public Change apply(GridState grid, Circumstances circumstances) {
    return new Change(
        criteria.isEmpty() ? grid : SampleSort.sort(grid, criteria, mode),
        (before, after) -> report(before));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint =
        Footprint.of(Kind.ROWS).writes(Resource.ROW_SET).writes(Resource.ROW_ORDER);
    criteria.forEach(criterion -> footprint.reads(criterion.column()));
    return footprint.filteredBy(new Selection(List.of(), mode));
  }

  @Override
  public boolean dependsOnLeniency() {
    return true;
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new RowReorder(
        mode, criteria.stream().map(criterion -> criterion.rename(names)).toList());
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json = Operation.json(OP).put("mode", mode.json());
    json.putObject("sorting")
        .putArray("criteria")
        .addAll(criteria.stream().map(Criterion::toJson).toList());
    return json;
  }

  private Report report(GridState grid) {
    var warnings = new ArrayList<String>();
    for (Criterion criterion : criteria) {
      long unreadable = criterion.unreadable(grid).count();
      if (unreadable > 0) {
        warnings.add(
            Words.count(unreadable, "cell")
                + " of "
                + criterion.column()
                + " could not be read as "
                + criterion.ordering().type().plural()
                + ", and went where errors go.");
      }
    }

    RowSet sorted = mode == Mode.RECORDS ? Records.of(grid).firstRows() : grid.rows();
    return new Report(
            "sorted " + Words.count(sorted.count(), unit()) + clause(), warnings, List.of(), null)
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
