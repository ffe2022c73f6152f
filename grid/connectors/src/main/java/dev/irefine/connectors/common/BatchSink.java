package dev.irefine.connectors.common;

import java.io.Serializable;

/** A server that takes rows in batches. A batch that arrives twice must count as one. */
public interface BatchSink extends Serializable {
  /** Connects a task, for one block. */
  Channel open(ExportCursor rows) throws Failure;

  /** Gathers one batch at a time. */
  interface Channel extends AutoCloseable {
    /** Adds the row that the walk has reached. */
    void add();

    /** The size of the batch so far, roughly. */
    long bytes();

    /** Sends and empties the batch, and gives how many cells or triples the server has taken. */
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
