package dev.irefine.workflow.diff;

import static java.util.stream.Collectors.joining;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Offsets;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some consecutive rows of a {@link ChangeTable}, which list changes of one kind in one column. */
sealed interface ChangeSection extends Serializable {
  /** How many changes come from each block of the compared table. */
  Offsets sizes();

  /** The versions that {@link #read} reads, all of one layout. */
  List<ColumnVersion> inputs();

  /** The changes from one block of the compared table, each as a row of the change table. */
  List<List<@Nullable Object>> read(Block reader, int block);

  /** A change to a whole column or to the order of rows, which has no row number. */
  record Single(
      @Nullable String column,
      @Nullable String old,
      @Nullable String now,
      @Nullable Long step,
      String change)
      implements ChangeSection {
    @Override
    public Offsets sizes() {
      return new Offsets(List.of(1));
    }

    @Override
    public List<ColumnVersion> inputs() {
      return List.of();
    }

    @Override
    public List<List<@Nullable Object>> read(Block reader, int block) {
      return List.of(Arrays.asList(null, column, old, now, step, change));
    }
  }

  /**
   * A change in each of some rows.
   *
   * @param numbering of the compared table's rows
   * @param inputs the changed rows, the table's rows, the old cells, the new cells, and any keys
   * @param step null to give each row's keys instead
   * @param change null to {@linkplain CellChange#describe describe} each change by its cells
   */
  record InRows(
      @Nullable String column,
      Offsets sizes,
      Offsets numbering,
      List<ColumnVersion> inputs,
      @Nullable Long step,
      @Nullable String change)
      implements ChangeSection {
    @Override
    public List<List<@Nullable Object>> read(Block reader, int block) {
      List<Vector> vectors = inputs.stream().map(input -> reader.read(input, block)).toList();
      BitSet changed = BitVector.copyTrueRows(vectors.get(0));
      List<Vector> keys = vectors.subList(4, vectors.size());
      var changes = new ArrayList<List<@Nullable Object>>();
      long number = numbering.start(block);
      for (int row : BitVector.copyTrueRows(vectors.get(1)).stream().toArray()) {
        number++;
        if (changed.get(row)) {
          Object old = vectors.get(2).whole(row);
          Object now = vectors.get(3).whole(row);
          changes.add(
              Arrays.asList(
                  number,
                  column,
                  old,
                  now,
                  step != null
                      ? step
                      : keys.stream().map(key -> Cells.label(key.get(row))).collect(joining(", ")),
                  change != null ? change : CellChange.describe(old, now)));
        }
      }
      return changes;
    }
  }
}
