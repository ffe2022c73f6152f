package dev.irefine.expressions.grel.function;

import org.jspecify.annotations.Nullable;

/** A function at one place in an expression. It may keep state from one row to the next. */
@FunctionalInterface
public interface FunctionBody {
  /**
   * An ordinary failure is returned as a {@code CellError}. An exception becomes its {@link
   * FunctionDefinition#failure}.
   *
   * @param arguments none is an error. The caller reuses the array, so it must not be kept.
   */
  @Nullable Object apply(@Nullable Object[] arguments);
}
