package dev.irefine.engine.group;

import dev.irefine.engine.rows.CanonicalKeys;
import dev.irefine.engine.rows.Grouping;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.rows.ShuffleBlocks;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;

/**
 * Aggregates rows by key. Keys are compared by the labels of their {@link CanonicalKeys}, and blank
 * keys form one group.
 *
 * <p>Each block first reduces its own rows to one state for each key, so a frequent key costs no
 * more than a rare one. A holistic aggregate has no such state, so with one of those the rows
 * themselves are brought together. The same happens in a small table whose keys hardly repeat,
 * where {@link PreAggregation} would not pay.
 */
public final class GroupBy {
  private GroupBy() {}

  /**
   * A row for each group, in the order of the groups' first rows. It has the keys, and then a
   * column for each aggregate. Runs Spark jobs now.
   */
  public static List<ColumnVersion> of(
      RowSet rows, List<ColumnVersion> keys, List<Aggregate> aggregates) {
    var planner = new AggregatePlanner(rows, keys);
    // Sums are added up while their cells are checked, which saves a job.
    planner
        .unchecked(aggregates)
        .ifPresent(
            calls ->
                preAggregation(rows, keys, calls)
                    .findKinds(
                        AggregatePlanner.toCheck(aggregates).stream().map(Column::cells).toList()));
    return run(rows, keys, planner.plan(aggregates));
  }

  /**
   * A column for each aggregate, in which each row has the result of its group. This is SQL's
   * {@code OVER (PARTITION BY keys)}. Stored rows outside {@code rows} have null.
   */
  public static List<ColumnVersion> overRows(
      RowSet rows, List<ColumnVersion> keys, List<Aggregate> aggregates) {
    return copyToRows(rows, keys, of(rows, keys, aggregates));
  }

  static List<ColumnVersion> copyToRows(
      RowSet rows, List<ColumnVersion> keys, List<ColumnVersion> groups) {
    Engine engine = rows.engine();
    var own = new HashJoin.Side(rows, CanonicalKeys.of(engine, keys));
    var results =
        new HashJoin.Side(
            RowSet.of(engine, groups.get(0)),
            CanonicalKeys.of(engine, groups.subList(0, keys.size())));
    return HashJoin.of(own, results, groups.subList(keys.size(), groups.size())).taken();
  }

  static List<ColumnVersion> run(
      RowSet rows, List<ColumnVersion> keys, List<Accumulator.Call> calls) {
    Engine engine = rows.engine();
    List<Accumulator> accumulators = calls.stream().map(Accumulator.Call::accumulator).toList();
    var reduction = new KeyReduction(engine, engine.settings().blockRows());
    PreAggregation first = preAggregation(rows, keys, calls);
    return accumulators.stream().noneMatch(Accumulator::isHolistic) && first.pays()
        ? reduction.run(first.states(), keys.size(), new Merge(accumulators))
        : reduction.run(first.inputs(), keys.size(), new Complete(accumulators));
  }

  private static PreAggregation preAggregation(
      RowSet rows, List<ColumnVersion> keys, List<Accumulator.Call> calls) {
    var inputs = new ArrayList<>(List.of(rows.live()));
    inputs.addAll(keys);
    calls.forEach(call -> inputs.addAll(call.inputs()));
    var combine =
        new Combine(
            keys.size(), calls.stream().map(call -> call.accumulator().forStates()).toList());
    return new PreAggregation(rows, keys.size(), inputs, rows.engine().derive(combine, inputs));
  }

  /** Gives each accumulator in turn its share of some vectors. */
  private static <R> List<R> each(
      List<Accumulator> accumulators,
      ToIntFunction<Accumulator> share,
      List<Vector> vectors,
      BiFunction<Accumulator, List<Vector>, R> work) {
    var results = new ArrayList<R>();
    int from = 0;
    for (Accumulator accumulator : accumulators) {
      int to = from + share.applyAsInt(accumulator);
      results.add(work.apply(accumulator, vectors.subList(from, to)));
      from = to;
    }
    return results;
  }

  /** Turns a mask, keys and what the accumulators read into a mask, keys and states. */
  private record Combine(int keys, List<Accumulator> accumulators) implements BlockFunction {
    @Override
    public int outputs() {
      return 1 + keys + accumulators.stream().mapToInt(Accumulator::width).sum();
    }

    @Override
    public boolean isCheap() {
      return true;
    }

    @Override
    public List<Vector> compute(Block block) {
      List<Vector> key = block.inputs().subList(1, 1 + keys);
      Grouping rows = Grouping.of(CanonicalKeys.of(key), BitVector.copyTrueRows(block.input(0)));
      var outputs = new ArrayList<Vector>(List.of(new ConstantVector(true, rows.count())));
      outputs.addAll(ShuffleBlocks.take(key, rows.firstRows()));
      List<Vector> inputs = ShuffleBlocks.from(1 + keys, block.inputs());
      each(accumulators, Accumulator::inputs, inputs, (one, own) -> one.partial(rows, own))
          .forEach(outputs::addAll);
      return outputs;
    }
  }

  private record Merge(List<Accumulator> accumulators) implements KeyReduction.Reducer {
    @Override
    public int outputs() {
      return accumulators.size();
    }

    @Override
    public List<Vector> reduce(Grouping entries, List<Vector> states) {
      return each(accumulators, Accumulator::width, states, (one, own) -> one.merge(entries, own));
    }
  }

  private record Complete(List<Accumulator> accumulators) implements KeyReduction.Reducer {
    @Override
    public int outputs() {
      return accumulators.size();
    }

    @Override
    public List<Vector> reduce(Grouping rows, List<Vector> inputs) {
      return each(accumulators, Accumulator::inputs, inputs, (one, own) -> one.complete(rows, own));
    }
  }
}
