package dev.irefine.engine.group;

import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.rows.KeyRanks;
import dev.irefine.engine.rows.SingleBlock;
import dev.irefine.engine.sort.Criterion;
import dev.irefine.engine.sort.Ordering;
import dev.irefine.engine.sort.SampleSort;
import dev.irefine.engine.sort.SortType;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * Holistic aggregates for a table in which a group is too large for one task. Further shuffles
 * first derive a column from which an accumulator with a small state gets the same result.
 */
record LargeGroups(RowSet rows, List<ColumnVersion> keys) {
  /** The same calls, unless one is holistic and a group is large. Then none is holistic. */
  List<Accumulator.Call> adapt(List<Accumulator.Call> calls) {
    long most = (long) SingleBlock.MAX_BLOCKS * rows.engine().settings().blockRows();
    boolean needed =
        calls.stream().anyMatch(call -> call.accumulator().isHolistic())
            && rows.count() > most
            && anyExceeds(new Accumulator.Call(new CountAccumulator(), rows.everyRow()), most);
    return needed ? calls.stream().map(this::withSmallState).toList() : calls;
  }

  /** Whether a call's result, which is a long, is above a limit in any group. */
  boolean anyExceeds(Accumulator.Call call, long limit) {
    ColumnVersion results = GroupBy.run(rows, keys, List.of(call)).get(keys.size());
    Engine engine = rows.engine();
    return RowSet.of(engine, results).keep(Masks.atLeast(engine, results, limit + 1)).count() > 0;
  }

  private Accumulator.Call withSmallState(Accumulator.Call call) {
    if (!(call.accumulator() instanceof HolisticAccumulator holistic)) {
      return call;
    }
    ColumnVersion cells = call.inputs().get(0);
    RowSet filled = rows.keep(Masks.filled(rows.engine(), cells));
    if (holistic.function() == AggregateFunction.MEDIAN) {
      return new Accumulator.Call(
          PickAccumulator.FIRST, medians(filled, cells, holistic), rows.constant(null));
    }
    HashJoin equals =
        HashJoin.withinByValue(filled, Stream.concat(keys.stream(), Stream.of(cells)).toList());
    return holistic.function() == AggregateFunction.DISTINCT
        ? new Accumulator.Call(
            new CountAccumulator(), filled.remove(equals.repeats(rows.engine())).live())
        : new Accumulator.Call(PickAccumulator.GREATEST, cells, equals.counts());
  }

  /** Sorts all the numbers, and gives each row the median of its group's one or two middle rows. */
  private ColumnVersion medians(RowSet filled, ColumnVersion numbers, Accumulator median) {
    ColumnVersion groups = HashJoin.withinByValue(filled, keys).firsts();
    GridState sorted =
        SampleSort.sort(
            GridState.of(
                List.of(new Column("group", groups), new Column("number", numbers)), filled),
            List.of(new Criterion("number", new Ordering(SortType.NUMBER, false, false, 1, 1))),
            null,
            /* lenient= */ false);
    List<ColumnVersion> group = List.of(sorted.cells("group"));
    KeyRanks order = KeyRanks.of(sorted.rows(), group);
    Engine engine = rows.engine();
    RowSet middles =
        sorted
            .rows()
            .keep(engine.derive(new Middle(), List.of(order.ranks(), order.counts())).get(0));
    List<ColumnVersion> medians =
        GroupBy.run(middles, group, List.of(new Accumulator.Call(median, sorted.cells("number"))));
    return GroupBy.copyToRows(filled, List.of(groups), medians).get(0);
  }

  /** The inputs are each row's rank in its group, and the size of that group. */
  private record Middle() implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      long[] ranks = NumberVector.longsOf(block.input(0));
      long[] sizes = NumberVector.longsOf(block.input(1));
      var middle = new BitSet();
      for (int row = 0; row < ranks.length; row++) {
        middle.set(row, ranks[row] == sizes[row] / 2 || ranks[row] == (sizes[row] - 1) / 2);
      }
      return List.of(new BitVector(middle, ranks.length));
    }
  }
}
