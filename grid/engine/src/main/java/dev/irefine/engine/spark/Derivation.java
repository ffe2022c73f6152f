package dev.irefine.engine.spark;

import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** The outputs of one function: where their blocks are stored, and how to compute missing ones. */
interface Derivation extends Serializable {
  /** Inside a task, gets one block of one output from storage, or else computes and stores it. */
  Vector read(int output, int block);

  /** One block of one output, if the driver can have it with no work. */
  default @Nullable Vector inMemory(int output, int block) {
    return null;
  }

  /** The id of the RDD that stores an output. */
  int rdd(int output);

  /** How many outputs are stored together under one {@link #rdd}. */
  int outputsPerRdd();

  /**
   * Frees the stored blocks. They can still be read, and are then computed again.
   *
   * @param waits whether to return only when the space is free
   */
  void release(boolean waits);
}
