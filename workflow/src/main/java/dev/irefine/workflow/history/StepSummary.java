package dev.irefine.workflow.history;

import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.operation.Operation;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A step without its data: enough to list it and draw it, whether or not it has been applied. */
public record StepSummary(
    int number,
    Operation operation,
    @Nullable String label,
    Footprint footprint,
    ColumnList before,
    ColumnList after,
    boolean pending) {

  /** Numbers some steps from 1. */
  public static List<StepSummary> of(List<Step> steps) {
    var summaries = new ArrayList<StepSummary>();
    for (Step step : steps) {
      summaries.add(
          new StepSummary(
              summaries.size() + 1,
              step.operation(),
              step.call().label(),
              step.footprint(),
              step.before().columns(),
              step.after().columns(),
              step.pending().isPresent()));
    }
    return summaries;
  }

  /**
   * The columns that the step reads, writes, adds, removes or moves. A reorder of all columns does
   * not count as moving them.
   */
  public Set<ColumnId> touched() {
    var ids = new LinkedHashSet<ColumnId>();
    Stream<String> moved =
        footprint.moves().size() == after.names().size() ? Stream.of() : footprint.moves().stream();
    Stream<String> used =
        Stream.concat(footprint.allReads().stream(), footprint.writes().stream())
            .filter(Resource::isColumn)
            .map(Resource::column);
    Stream.concat(used, moved)
        .forEach(
            name -> {
              before.idOf(name).ifPresent(ids::add);
              after.idOf(name).ifPresent(ids::add);
            });
    return ids;
  }
}
