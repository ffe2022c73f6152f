package dev.irefine.grid.grel;

import org.jspecify.annotations.Nullable;

/** A compiled node. */
@FunctionalInterface
interface Code {
  @Nullable Object run(Frame frame);
}
