package dev.irefine.formats.stream;

import java.io.IOException;
import java.io.Serializable;

/** Rows that can be read from the first on. It runs in a task, and again if a block is lost. */
@FunctionalInterface
public interface RowStream extends Serializable {
  /**
   * Gives the sink every row, or as many as it wants.
   *
   * @throws IOException if the content is damaged, with a message that the user will see
   */
  void read(RowSink sink) throws IOException;
}
