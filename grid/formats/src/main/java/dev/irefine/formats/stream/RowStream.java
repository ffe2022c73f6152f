package dev.irefine.formats.stream;

import java.io.IOException;
import java.io.Serializable;

/**
 * Rows that can only be read in order. It is read in a task, and is read again if Spark loses a
 * block.
 */
@FunctionalInterface
public interface RowStream extends Serializable {
  /**
   * Gives the sink every row, or as many as it wants.
   *
   * @throws IOException if the content is damaged, with a message that the user will see
   */
  void read(RowSink sink) throws IOException;
}
