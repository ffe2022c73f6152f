package dev.irefine.engine.spark;

import dev.irefine.model.vector.Vector;
import java.util.List;

/** One block of rows, as a task sees it. */
public interface Block {
  /** Its position among the blocks of its row set. */
  int index();

  /** This block of each input, in the order that they were given. */
  List<Vector> inputs();

  default Vector input(int position) {
    return inputs().get(position);
  }

  /**
   * Reads any block of any version. A {@link BlockFunction} lists such versions in {@link
   * BlockFunction#otherInputs}.
   */
  Vector read(ColumnVersion version, int block);
}
