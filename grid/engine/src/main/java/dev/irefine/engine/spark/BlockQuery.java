package dev.irefine.engine.spark;

import java.io.Serializable;

/** Gives the driver something small about each block. The answer must be serializable. */
@FunctionalInterface
public interface BlockQuery<R> extends Serializable {
  R answer(Block block);
}
