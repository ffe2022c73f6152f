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

  /** Any block of any version, for work that looks past its own rows. */
  Vector read(ColumnVersion version, int block);
}
