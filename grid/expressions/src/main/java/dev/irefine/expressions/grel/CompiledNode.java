package dev.irefine.expressions.grel;

import org.jspecify.annotations.Nullable;

/** A node of the syntax tree, compiled to a closure that evaluates it. */
@FunctionalInterface
interface CompiledNode {
  @Nullable Object run(Frame frame);
}
