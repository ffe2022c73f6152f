package dev.irefine.engine.group;

import dev.irefine.engine.rows.Grouping;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.VectorBuilder;
import dev.irefine.model.vector.Vectors;
import java.util.List;
import java.util.StringJoiner;

/** Joins the labels of each group in row order. A state is the text joined so far. */
record JoinAccumulator(String separator) implements Accumulator {
  @Override
  public List<Vector> partial(Grouping rows, List<Vector> inputs) {
    return List.of(merge(rows, inputs));
  }

  @Override
  public Vector merge(Grouping entries, List<Vector> states) {
    Vector cells = states.get(0);
    int[][] rowsOfGroup = entries.rowsAmong(Vectors.filledRows(cells));
    VectorBuilder joined = VectorBuilder.flat(rowsOfGroup.length);
    for (int group = 0; group < rowsOfGroup.length; group++) {
      var text = new StringJoiner(separator);
      for (int row : rowsOfGroup[group]) {
        text.add(Cells.label(cells.get(row)));
      }
      joined.set(group, text.length() == 0 ? null : text.toString());
    }
    return joined.build();
  }
}
