package dev.irefine.expressions.grel;

import org.jspecify.annotations.Nullable;

/** A compiled node. */
@FunctionalInterface
interface CompiledNode {
  @Nullable Object run(Frame frame);
}
