package dev.irefine.workflow.operation;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Comparators;
import dev.irefine.connectors.http.RequestFailure;
import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.error.Words;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vectors;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Adds to another effect how many requests were sent, and why any of them failed.
 *
 * @param answers the answer or error in each row of the grid before the step
 * @param asksAgain whether running the cell again repeats every request that failed
 */
record ServiceEffect(Effect effect, ColumnVersion answers, String requestSummary, boolean asksAgain)
    implements Effect {
  private static final int LISTED = 5;

  @Override
  public List<ColumnVersion> versions() {
    return Stream.concat(effect.versions().stream(), Stream.of(answers)).toList();
  }

  @Override
  public Report measure(GridState before, GridState after) {
    Report report = effect.measure(before, after);
    Map<String, Cause> causes =
        before.engine().aggregate(new Causes(), List.of(before.rows().live(), answers));
    var warnings = new ArrayList<>(report.warnings());
    if (!causes.isEmpty()) {
      warnings.add(0, summarise(causes));
    }
    return new Report(
        report.summary() + " (" + requestSummary + ")", warnings, report.columns(), report.rows());
  }

  private String summarise(Map<String, Cause> causes) {
    String lines =
        causes.values().stream()
            .sorted(Comparator.comparingLong(Cause::rows).reversed())
            .limit(LISTED)
            .map(cause -> "\n  " + cause.describe())
            .collect(joining());
    return Words.count(causes.values().stream().mapToLong(Cause::rows).sum(), "row")
        + " got no answer. Running the cell again asks only for those"
        + (asksAgain ? "." : " whose POST did not arrive, unless --retries is given.")
        + lines
        + (causes.size() > LISTED
            ? "\n  and " + Words.count(causes.size() - LISTED, "other cause")
            : "");
  }

  /**
   * @param varies whether the service gave other reasons than that of the example
   */
  private record Cause(long rows, String example, boolean varies) implements Serializable {
    Cause plus(Cause other) {
      return new Cause(
          rows + other.rows,
          Comparators.min(example, other.example),
          varies || other.varies || !example.equals(other.example));
    }

    String describe() {
      return Words.count(rows, "row") + (varies ? ", for example: " : ": ") + example;
    }
  }

  /** Counts rows by their error without the service's own words, so the causes are few. */
  private record Causes() implements Aggregation<Map<String, Cause>> {
    @Override
    public Map<String, Cause> empty() {
      return new TreeMap<>();
    }

    @Override
    public Map<String, Cause> add(Map<String, Cause> causes, Block block) {
      Vectors.forEachCount(
          block.input(1),
          BitVector.copyTrueRows(block.input(0)),
          (answer, rows) -> {
            if (answer instanceof CellError error) {
              causes.merge(
                  RequestFailure.kindOf(error.message()),
                  new Cause(rows, error.message(), false),
                  Cause::plus);
            }
          });
      return causes;
    }

    @Override
    public Map<String, Cause> merge(Map<String, Cause> earlier, Map<String, Cause> later) {
      later.forEach((kind, cause) -> earlier.merge(kind, cause, Cause::plus));
      return earlier;
    }
  }
}
