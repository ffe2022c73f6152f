package dev.irefine.expressions.grel.function;

import org.jspecify.annotations.Nullable;

/** The code of a function at one call site. It may keep state from one row to the next. */
@FunctionalInterface
public interface FunctionBody {
  /**
   * Returns the result, or a {@code CellError} for an ordinary failure. An exception becomes the
   * function's {@link FunctionDefinition#failure}.
   *
   * @param arguments the values, none of which is an error. The caller reuses the array, so do not
   *     keep it.
   */
  @Nullable Object apply(@Nullable Object[] arguments);
}
