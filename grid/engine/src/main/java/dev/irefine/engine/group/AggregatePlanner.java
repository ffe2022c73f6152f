package dev.irefine.engine.group;

import com.google.common.collect.Maps;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.vector.DictionaryEntries;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Chooses an accumulator for each aggregate, after checking that the column's cells suit it. */
record AggregatePlanner(RowSet rows, List<ColumnVersion> keys) {
  /** The most characters that {@code JOIN} puts in one cell. */
  private static final int MAX_JOINED = 1_000_000;

  private static final Set<AggregateFunction> ADDITIVE =
      EnumSet.of(AggregateFunction.COUNT, AggregateFunction.SUM, AggregateFunction.MEAN);

  /** The columns whose kinds of cell decide the plan. */
  static List<Column> toCheck(List<Aggregate> aggregates) {
    return aggregates.stream().flatMap(aggregate -> aggregate.typed().stream()).distinct().toList();
  }

  List<Accumulator.Call> plan(List<Aggregate> aggregates) {
    List<TypedColumn> checked = TypedColumn.of(rows, toCheck(aggregates));
    return new LargeGroups(rows, keys).adapt(calls(aggregates, checked));
  }

  /**
   * Calls that make the same states as the {@link #plan} will, if it refuses nothing. Empty unless
   * those can be known before the cells are checked.
   */
  Optional<List<Accumulator.Call>> unchecked(List<Aggregate> aggregates) {
    if (!aggregates.stream().map(Aggregate::function).allMatch(ADDITIVE::contains)) {
      return Optional.empty();
    }
    List<TypedColumn> assumed =
        toCheck(aggregates).stream()
            .map(column -> new TypedColumn(rows, column, Set.of(CellKind.DECIMAL_NUMBER)))
            .toList();
    return Optional.of(calls(aggregates, assumed));
  }

  private List<Accumulator.Call> calls(List<Aggregate> aggregates, List<TypedColumn> columns) {
    Map<Column, TypedColumn> typed = Maps.uniqueIndex(columns, TypedColumn::column);
    return aggregates.stream()
        .map(
            aggregate ->
                aggregate
                    .typed()
                    .map(typed::get)
                    .map(values -> typed(aggregate, values))
                    .orElseGet(() -> untyped(aggregate)))
        .toList();
  }

  private Accumulator.Call typed(Aggregate aggregate, TypedColumn values) {
    String name = values.column().name();
    return switch (aggregate.function()) {
      case SUM -> {
        boolean whole = values.hasOnly(CellKind.WHOLE_NUMBER);
        var result = whole ? SumAccumulator.Result.WHOLE_SUM : SumAccumulator.Result.SUM;
        yield new Accumulator.Call(new SumAccumulator(result, name), values.numbers());
      }
      case MEAN ->
          new Accumulator.Call(
              new SumAccumulator(SumAccumulator.Result.MEAN, name), values.numbers());
      case MEDIAN ->
          new Accumulator.Call(
              new HolisticAccumulator(AggregateFunction.MEDIAN, name), values.numbers());
      default -> extreme(aggregate, values);
    };
  }

  private static Accumulator.Call extreme(Aggregate aggregate, TypedColumn values) {
    boolean least = aggregate.function() == AggregateFunction.MIN;
    ColumnVersion cells = aggregate.column().cells();
    if (!values.isNumeric()) {
      return new Accumulator.Call(
          PickAccumulator.GREATEST, cells, values.sortKeys(/* reverse= */ least));
    }
    ColumnVersion numbers = values.numbers();
    return new Accumulator.Call(
        least ? PickAccumulator.LEAST : PickAccumulator.GREATEST,
        aggregate.compared() == null ? values.numbersOrCodes() : cells,
        numbers);
  }

  private Accumulator.Call untyped(Aggregate aggregate) {
    ColumnVersion cells = aggregate.column().cells();
    return switch (aggregate.function()) {
      case COUNT ->
          new Accumulator.Call(new CountAccumulator(), Masks.filled(rows.engine(), cells));
      case FIRST -> new Accumulator.Call(PickAccumulator.FIRST, cells, rows.constant(null));
      case LAST -> new Accumulator.Call(PickAccumulator.LAST, cells, rows.constant(null));
      case LONGEST -> new Accumulator.Call(PickAccumulator.GREATEST, cells, lengths(cells, 0));
      case JOIN -> {
        requireShortJoin(aggregate);
        yield new Accumulator.Call(new JoinAccumulator(aggregate.separator()), cells);
      }
      default ->
          new Accumulator.Call(
              new HolisticAccumulator(aggregate.function(), aggregate.column().name()), cells);
    };
  }

  /** Adds up the lengths first, since the text of a frequent key might not fit in memory. */
  private void requireShortJoin(Aggregate aggregate) {
    String name = aggregate.column().name();
    int separator = aggregate.separator().length();
    var length =
        new Accumulator.Call(
            new SumAccumulator(SumAccumulator.Result.WHOLE_SUM, name),
            lengths(aggregate.column().cells(), separator));
    if (new LargeGroups(rows, keys).anyExceeds(length, MAX_JOINED + separator)) {
      throw new Refusal(
          "join \"" + name + "\"",
          "joining \"%s\" would put more than %s characters in one cell. Group by more columns, or %%dedupe first."
              .formatted(name, Words.number(MAX_JOINED)));
    }
  }

  private ColumnVersion lengths(ColumnVersion cells, int extra) {
    return rows.engine().derive(new Lengths(extra), List.of(cells)).get(0);
  }

  /** The characters in each label and {@code extra} more, or null for a blank. */
  private record Lengths(int extra) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      return List.of(NumberVector.of(DictionaryEntries.map(block.input(0), this::length)));
    }

    private @Nullable Object length(@Nullable Object cell) {
      String label = Cells.label(cell);
      return label.isEmpty() ? null : (long) label.codePointCount(0, label.length()) + extra;
    }
  }
}
