package dev.irefine.engine.group;

import dev.irefine.engine.rows.Grouping;
import dev.irefine.engine.rows.ShuffleBlocks;
import dev.irefine.model.text.Numbers;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Picks one whole cell of each group, from among those that are not blank. The inputs are the cells
 * and their scores, and so is a state. Scores are all numbers or all sort keys. A null score loses
 * to any other.
 */
enum PickAccumulator implements Accumulator {
  FIRST,
  LAST,
  LEAST,
  GREATEST;

  @Override
  public int inputs() {
    return 2;
  }

  @Override
  public int width() {
    return 2;
  }

  @Override
  public List<Vector> partial(Grouping rows, List<Vector> inputs) {
    return ShuffleBlocks.take(inputs, winners(rows, inputs));
  }

  @Override
  public Vector merge(Grouping entries, List<Vector> states) {
    return states.get(0).take(winners(entries, states));
  }

  private int[] winners(Grouping rows, List<Vector> inputs) {
    BitSet filled = Vectors.filledRows(inputs.get(0));
    Vector scores = inputs.get(1);
    int[] groups = rows.groups();
    var winners = new int[rows.count()];
    Arrays.fill(winners, Vector.NO_ROW);
    for (int row = filled.nextSetBit(0); row >= 0; row = filled.nextSetBit(row + 1)) {
      int group = groups[row];
      if (group != Vector.NO_ROW
          && (winners[group] == Vector.NO_ROW || beats(scores, row, winners[group]))) {
        winners[group] = row;
      }
    }
    return winners;
  }

  private boolean beats(Vector scores, int row, int earlier) {
    if (this == FIRST || this == LAST) {
      return this == LAST;
    } else if (scores instanceof NumberVector numbers
        && !numbers.isNull(row)
        && !numbers.isNull(earlier)
        && numbers.doubleAt(row) != numbers.doubleAt(earlier)) {
      return (numbers.doubleAt(row) > numbers.doubleAt(earlier)) == (this == GREATEST);
    }
    Object score = scores.get(row);
    Object toBeat = scores.get(earlier);
    if (score == null || toBeat == null) {
      return score != null;
    }
    int order =
        score instanceof Number number
            ? Numbers.compare(number, (Number) toBeat)
            : ((String) score).compareTo((String) toBeat);
    return this == GREATEST ? order > 0 : order < 0;
  }
}
