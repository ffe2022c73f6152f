package dev.irefine.expressions.evaluation;

import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.grel.date.DateOrder;
import dev.irefine.expressions.grel.date.OrderEvidence;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Infers whether a table's dates have the day or the month first, by running an expression over its
 * rows. A date such as 25/04/2021 is evidence for one order.
 *
 * <p>A step that uses the result does not count as depending on the set of rows. Adding or removing
 * rows can make the step refuse, but cannot change how it reads a date: evidence for the other
 * order would contradict the first evidence. So a step that is moved past a row removal either
 * keeps its cells or is refused.
 */
final class DateOrderDetector implements Serializable {
  private static final long serialVersionUID = 1;

  /**
   * For each call of {@code toDate}, an example of each kind of evidence. The example is the text
   * that sorts first, so it does not depend on the block layout.
   */
  private final Map<Integer, Map<OrderEvidence, String>> examples = new TreeMap<>();

  /** Runs a Spark job, unless the result is cached. */
  static DateOrderDetector of(
      BlockProgram program, List<ColumnVersion> programInputs, RowSet rows) {
    var inputs = new ArrayList<>(programInputs);
    inputs.add(rows.live());
    var scan = new Scan(program);
    return rows.engine().remember(scan, inputs, () -> rows.engine().aggregate(scan, inputs));
  }

  void add(int call, OrderEvidence evidence, String text) {
    examples
        .computeIfAbsent(call, first -> new EnumMap<>(OrderEvidence.class))
        .merge(evidence, text, (one, other) -> one.compareTo(other) <= 0 ? one : other);
  }

  /** The order of all the dates. */
  DateOrder order() {
    boolean monthFirst = counterexample(DateOrder.DAY_FIRST).isPresent();
    boolean dayFirst = counterexample(DateOrder.MONTH_FIRST).isPresent();
    if (monthFirst && dayFirst) {
      return DateOrder.MIXED;
    } else if (monthFirst == dayFirst || unproven().isPresent()) {
      return DateOrder.UNKNOWN;
    }
    return monthFirst ? DateOrder.MONTH_FIRST : DateOrder.DAY_FIRST;
  }

  /** The cause and the remedy, if the dates have both orders or could have either. */
  Optional<String> dateProblem() {
    if (order() != DateOrder.MIXED) {
      return unproven().map(DateOrderDetector::dateProblem);
    }
    return Optional.of(
        "\"%s\" has the month first, but \"%s\" does not. Write toDate(false) to read the day first, or toDate(true) to read the month first. Dates in the other order then fail."
            .formatted(
                counterexample(DateOrder.DAY_FIRST).orElseThrow(),
                counterexample(DateOrder.MONTH_FIRST).orElseThrow()));
  }

  /** Each call must prove the order for itself, since it may read a column of its own. */
  private Optional<Map<OrderEvidence, String>> unproven() {
    return examples.values().stream()
        .filter(seen -> seen.keySet().stream().allMatch(OrderEvidence::isAmbiguous))
        .findFirst();
  }

  private static String dateProblem(Map<OrderEvidence, String> seen) {
    String notMonthFirst = seen.get(OrderEvidence.DAY_OR_YEAR_FIRST);
    return notMonthFirst != null
        ? "\"%s\" could start with the day or the year, and no other date shows which. Write toDate(false) if the day comes first, or a format such as toDate(\"yy/MM/dd\") if the year does."
            .formatted(notMonthFirst)
        : "\"%s\" could start with the day or the month, and no other date shows which. Write toDate(false) if the day comes first, or toDate(true) if the month does."
            .formatted(seen.get(OrderEvidence.EITHER));
  }

  private Optional<String> counterexample(DateOrder order) {
    return examples.values().stream()
        .flatMap(seen -> seen.entrySet().stream())
        .filter(example -> example.getKey().rulesOut(order))
        .map(Map.Entry::getValue)
        .min(Comparator.naturalOrder());
  }

  /** Its inputs are the program's, and then the live rows. */
  private record Scan(BlockProgram program) implements Aggregation<DateOrderDetector> {
    @Override
    public DateOrderDetector empty() {
      return new DateOrderDetector();
    }

    @Override
    public DateOrderDetector add(DateOrderDetector detector, Block block) {
      program.run(block, (cursor, inputs) -> scan(cursor, inputs, detector));
      return detector;
    }

    @Override
    public DateOrderDetector merge(DateOrderDetector earlier, DateOrderDetector later) {
      later.examples.forEach(
          (call, seen) -> seen.forEach((evidence, text) -> earlier.add(call, evidence, text)));
      return earlier;
    }

    private static List<Vector> scan(
        RowCursor cursor, List<Vector> inputs, DateOrderDetector detector) {
      BitSet live = BitVector.copyTrueRows(inputs.get(inputs.size() - 1));
      cursor.reportDatesTo(detector);
      while (cursor.advance()) {
        if (live.get(cursor.position())) {
          cursor.evaluate(cursor.ownCell());
        }
      }
      return List.of();
    }
  }
}
