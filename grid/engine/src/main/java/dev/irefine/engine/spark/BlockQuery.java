package dev.irefine.engine.spark;

import java.io.Serializable;

/** Computes a small result from each block, for the driver. The result must be serializable. */
@FunctionalInterface
public interface BlockQuery<R> extends Serializable {
  R answer(Block block);
}
