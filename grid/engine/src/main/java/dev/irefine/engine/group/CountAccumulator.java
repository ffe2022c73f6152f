package dev.irefine.engine.group;

import dev.irefine.engine.rows.Grouping;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.util.BitSet;
import java.util.List;

/** Counts the rows in which a mask is true. */
record CountAccumulator() implements Accumulator {
  @Override
  public List<Vector> partial(Grouping rows, List<Vector> inputs) {
    BitSet leftOut = BitVector.copyTrueRows(inputs.get(0));
    int[] groups = rows.groups();
    leftOut.flip(0, groups.length);
    long[] counts = rows.sizes();
    leftOut.stream()
        .filter(row -> groups[row] != Vector.NO_ROW)
        .forEach(row -> counts[groups[row]]--);
    return List.of(new NumberVector(counts));
  }

  @Override
  public Vector merge(Grouping entries, List<Vector> states) {
    long[] each = NumberVector.longsOf(states.get(0));
    var totals = new long[entries.count()];
    for (int entry = 0; entry < each.length; entry++) {
      totals[entries.groups()[entry]] += each[entry];
    }
    return new NumberVector(totals);
  }

  @Override
  public Vector complete(Grouping rows, List<Vector> inputs) {
    return partial(rows, inputs).get(0);
  }
}
