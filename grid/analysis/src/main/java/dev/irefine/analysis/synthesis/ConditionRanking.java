package dev.irefine.analysis.synthesis;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.irefine.model.cell.Cells;
import dev.irefine.model.text.Levenshtein;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Chooses how to split some examples in two. A good condition is simple, keeps like examples
 * together, and sends each of the table's other rows the same way as the example that it resembles.
 */
final class ConditionRanking {
  private static final int MAX_SHAPE = 60;

  private final List<Integer> examples;
  private final List<Integer> sample;
  private final List<String> outputs;
  private final Map<Integer, String> shapes = new HashMap<>();
  private final Map<Integer, List<Integer>> nearest = new HashMap<>();

  /**
   * @param outputs of all the pool's examples, by row
   */
  ConditionRanking(
      List<InputColumn> columns,
      List<Integer> examples,
      List<Integer> sample,
      List<String> outputs) {
    this.examples = examples;
    this.sample = sample;
    this.outputs = outputs;
    for (int row : Stream.concat(examples.stream(), sample.stream()).toList()) {
      String text =
          columns.stream()
              .map(column -> Cells.label(column.cell().value(row)))
              .collect(joining("\t"));
      shapes.put(row, StringUtils.left(Tokens.shape(text), MAX_SHAPE));
    }
    for (int row : sample) {
      TreeMap<Integer, List<Integer>> byDistance =
          examples.stream()
              .collect(
                  groupingBy(
                      example -> Levenshtein.distanceIgnoringCase(shape(row), shape(example)),
                      TreeMap::new,
                      Collectors.toList()));
      nearest.put(row, byDistance.firstEntry().getValue());
    }
  }

  /** A condition with its cost. */
  record Split(Conditions.Condition condition, double cost) {}

  /** The best condition for each way to split the examples, cheapest first. */
  List<Split> rank(List<Conditions.Condition> conditions) {
    var best = new LinkedHashMap<List<Boolean>, Split>();
    for (Conditions.Condition condition : conditions) {
      List<Boolean> sides =
          examples.stream()
              .map(row -> condition.holds(row) == condition.holds(examples.get(0)))
              .toList();
      if (sides.contains(false)) {
        best.merge(
            sides,
            new Split(condition, cost(condition)),
            (one, other) -> other.cost < one.cost ? other : one);
      }
    }
    return best.values().stream().sorted(comparingDouble(Split::cost)).toList();
  }

  private double cost(Conditions.Condition condition) {
    condition.test().pool().spend(3 * examples.size() * (examples.size() + sample.size()));
    double separated = 0;
    for (int one : examples) {
      for (int other : examples) {
        if (condition.holds(one) && !condition.holds(other)) {
          separated += outputs.get(one).equals(outputs.get(other)) ? 3 : 0;
          separated += shape(one).equals(shape(other)) ? 0.5 : 0;
        }
      }
    }
    double misled =
        sample.stream()
            .filter(
                row ->
                    requireNonNull(nearest.get(row)).stream()
                        .noneMatch(example -> condition.holds(example) == condition.holds(row)))
            .count();
    long holding = sample.stream().filter(condition::holds).count();
    boolean isOneSided = sample.size() > 3 && (holding == 0 || holding == sample.size());
    return condition.test().cost()
        + separated / (examples.size() - 1)
        + 3 * misled / Math.max(1, sample.size())
        + (isOneSided ? 1 : 0);
  }

  private String shape(int row) {
    return requireNonNull(shapes.get(row));
  }
}
