package dev.irefine.workflow.operation.cells;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Offsets;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Concatenation;
import dev.irefine.model.vector.TextVector;
import dev.irefine.model.vector.Utf8List;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.VectorBudget;
import dev.irefine.model.vector.VectorBuilder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;

/**
 * Gives the new cells of a {@link CellJoin} and the rows that it touched. A group is a row with a
 * key (its head) and the keyless rows below it. A block's last group may continue into the
 * following blocks, which the task reads itself, so no text passes through the driver.
 *
 * @param otherInputs the same columns as the inputs, for reading those following blocks
 */
record CellJoiner(String separator, Offsets heads, List<ColumnVersion> otherInputs)
    implements BlockFunction {
  @Override
  public int outputs() {
    return 2;
  }

  @Override
  public List<Vector> compute(Block block) {
    int size = block.input(0).size();
    BitSet live = BitVector.copyTrueRows(block.input(0));
    BitSet starts = BitVector.copyTrueRows(block.input(1));
    Vector cells = starts.isEmpty() ? block.input(2) : withRestOfLastGroup(block);
    live.set(size, cells.size());
    var groups = new Groups(size, live, starts, touched(block, live, starts));
    return List.of(
        cells instanceof TextVector text && canJoinAsUtf8(text)
            ? joinText(text, groups)
            : joinCells(cells, groups),
        new BitVector(groups.touched, size));
  }

  /** A block's cells, and then those of the live rows below it, up to the next head. */
  private Vector withRestOfLastGroup(Block block) {
    var parts = new ArrayList<>(List.of(block.input(2)));
    int head = -1;
    for (int next = block.index() + 1; head < 0 && next < heads.blocks(); next++) {
      BitSet live = BitVector.copyTrueRows(block.read(otherInputs.get(0), next));
      head = BitVector.copyTrueRows(block.read(otherInputs.get(1), next)).nextSetBit(0);
      int[] rows = (head < 0 ? live : live.get(0, head)).stream().toArray();
      parts.add(block.read(otherInputs.get(2), next).take(rows));
    }
    return Concatenation.of(parts);
  }

  /** The block's rows that are in a group of several. */
  private BitSet touched(Block block, BitSet live, BitSet starts) {
    int size = block.input(0).size();
    var touched = new BitSet(size);
    boolean underHead = heads.start(block.index()) > 0;
    int above = Vector.NO_ROW;
    for (int row = live.nextSetBit(0); row >= 0; row = live.nextSetBit(row + 1)) {
      if (starts.get(row)) {
        underHead = true;
      } else if (underHead) {
        touched.set(row);
        touched.set(above == Vector.NO_ROW ? row : above);
      }
      above = row;
    }
    return touched.get(0, size);
  }

  private Vector joinCells(Vector cells, Groups groups) {
    var joined = new VectorBuilder(groups.size);
    for (int row = 0; row < groups.size; row++) {
      if (!groups.touched.get(row)) {
        joined.set(row, cells.whole(row));
      } else if (groups.heads.get(row)) {
        var text = new StringJoiner(separator);
        for (int part = row; part != Vector.NO_ROW; part = groups.next(part)) {
          Object cell = cells.get(part);
          if (Cells.hasData(cell)) {
            text.add(String.valueOf(cell));
          }
        }
        joined.set(row, text.toString());
      }
    }
    return joined.build();
  }

  private boolean canJoinAsUtf8(TextVector cells) {
    long bytes = cells.bytes() + (long) separator.getBytes(UTF_8).length * cells.size();
    return bytes <= VectorBudget.VECTOR_BYTES && !TextVector.hasLoneSurrogate(separator);
  }

  /** As {@link #joinCells}, without making a string of each cell. */
  private Vector joinText(TextVector cells, Groups groups) {
    byte[] between = separator.getBytes(UTF_8);
    var joined = new Utf8List(groups.size, cells.utf8().length);
    var nulls = new BitSet();
    for (int row = 0; row < groups.size; row++) {
      if (!groups.touched.get(row)) {
        joined.append(cells.utf8(), cells.start(row), cells.end(row));
        if (cells.isNull(row)) {
          nulls.set(row);
        }
      } else if (groups.heads.get(row)) {
        int gap = 0;
        for (int part = row; part != Vector.NO_ROW; part = groups.next(part)) {
          if (cells.end(part) > cells.start(part)) {
            joined.append(between, 0, gap);
            joined.append(cells.utf8(), cells.start(part), cells.end(part));
            gap = between.length;
          }
        }
      } else {
        nulls.set(row);
      }
      joined.finishString();
    }
    return joined.toVector(nulls);
  }

  /** The live rows include those past the block's {@code size} that end its last group. */
  private record Groups(int size, BitSet live, BitSet heads, BitSet touched) {
    /** The next row of a group, or {@link Vector#NO_ROW} after its last. */
    int next(int row) {
      int next = live.nextSetBit(row + 1);
      return next < 0 || heads.get(next) ? Vector.NO_ROW : next;
    }
  }
}
