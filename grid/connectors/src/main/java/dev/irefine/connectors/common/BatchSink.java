package dev.irefine.connectors.common;

import java.io.Serializable;

/**
 * A server that receives rows in batches. Sending a batch twice must have the same effect as
 * sending it once.
 */
public interface BatchSink extends Serializable {
  /** Opens a connection in a task, for the rows of one block. */
  Channel open(ExportCursor rows) throws Failure;

  /** Collects and sends one batch at a time. */
  interface Channel extends AutoCloseable {
    /** Adds the cursor's current row to the batch. */
    void add();

    /** The size of the batch so far, roughly. */
    long bytes();

    /** Sends and empties the batch, and returns how many cells or triples the server accepted. */
    long send() throws Failure;

    @Override
    void close();
  }

  /** The server did not confirm a batch. The message is a reason and a remedy. */
  final class Failure extends Exception {
    private static final long serialVersionUID = 1;

    private final boolean mayHaveArrived;

    private Failure(String reason, boolean mayHaveArrived) {
      super(reason);
      this.mayHaveArrived = mayHaveArrived;
    }

    /** None of the batch was written. */
    public static Failure certain(String reason) {
      return new Failure(reason, false);
    }

    /** Some or all of the batch may have been written. */
    public static Failure uncertain(String reason) {
      return new Failure(reason, true);
    }

    public boolean mayHaveArrived() {
      return mayHaveArrived;
    }
  }
}
