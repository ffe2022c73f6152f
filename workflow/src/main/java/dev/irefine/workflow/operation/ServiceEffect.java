package dev.irefine.workflow.operation;

import static java.util.stream.Collectors.joining;

import dev.irefine.grid.cell.CellError;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.spark.Aggregation;
import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.vector.BitVector;
import dev.irefine.grid.vector.Vectors;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * An effect, with what the asking cost and why any of it failed.
 *
 * @param answers over the rows before the step
 */
record ServiceEffect(Effect effect, Version answers, String account) implements Effect {
  private static final int LISTED = 5;

  @Override
  public List<Version> versions() {
    return Stream.concat(effect.versions().stream(), Stream.of(answers)).toList();
  }

  @Override
  public Report measure(GridState before, GridState after) {
    Report report = effect.measure(before, after);
    Map<String, Long> causes =
        before.engine().aggregate(new Causes(), List.of(before.rows().live(), answers));
    var warnings = new ArrayList<>(report.warnings());
    if (!causes.isEmpty()) {
      warnings.add(0, summarise(causes));
    }
    return new Report(
        report.summary() + " (" + account + ")", warnings, report.columns(), report.rows());
  }

  private static String summarise(Map<String, Long> causes) {
    String lines =
        causes.entrySet().stream()
            .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
            .limit(LISTED)
            .map(cause -> "\n  " + Words.count(cause.getValue(), "row") + ": " + cause.getKey())
            .collect(joining());
    return Words.count(causes.values().stream().mapToLong(Long::longValue).sum(), "row")
        + " got no answer. Running the cell again asks only for those."
        + lines
        + (causes.size() > LISTED
            ? "\n  and " + Words.count(causes.size() - LISTED, "other cause")
            : "");
  }

  /** Counts rows by the message of their error. Those quote no cell, so they are few. */
  private record Causes() implements Aggregation<Map<String, Long>> {
    @Override
    public Map<String, Long> empty() {
      return new TreeMap<>();
    }

    @Override
    public Map<String, Long> add(Map<String, Long> causes, Block block) {
      Vectors.forEachCount(
          block.input(1),
          BitVector.copyTrueRows(block.input(0)),
          (answer, rows) -> {
            if (answer instanceof CellError error) {
              causes.merge(error.message(), (long) rows, Long::sum);
            }
          });
      return causes;
    }

    @Override
    public Map<String, Long> merge(Map<String, Long> earlier, Map<String, Long> later) {
      later.forEach((cause, rows) -> earlier.merge(cause, rows, Long::sum));
      return earlier;
    }
  }
}
