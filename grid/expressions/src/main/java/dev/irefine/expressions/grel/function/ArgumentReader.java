package dev.irefine.expressions.grel.function;

import dev.irefine.expressions.grel.value.Values;
import dev.irefine.model.cell.CellError;
import org.jspecify.annotations.Nullable;

/** One parameter of one call. */
final class ArgumentReader<T> {
  private final ParameterType<T> param;
  private final ParameterType.Reader<T> reader;
  private final int position;
  private final @Nullable String signature;
  private final boolean passesNull;
  private @Nullable CellError nullMisfit;

  /**
   * @param signature for errors, or null if an argument that does not fit should give null
   * @param passesNull whether a null argument gives null in any case
   */
  ArgumentReader(
      ParameterType<T> param, int position, @Nullable String signature, boolean passesNull) {
    this.passesNull = passesNull;
    this.param = param;
    this.reader = param.readers().get();
    this.position = position;
    this.signature = signature;
  }

  /** The argument, or null if it does not fit. */
  @Nullable T read(@Nullable Object[] arguments) {
    return reader.read(position < arguments.length ? arguments[position] : param.fallback());
  }

  /** The call's result when {@link #read} gave null. */
  @Nullable CellError misfit(@Nullable Object[] arguments) {
    Object argument = arguments[position];
    if (signature == null || (passesNull && (argument == null || arguments[0] == null))) {
      return null;
    } else if (argument != null) {
      // The first argument is usually the cell, and quoting it would make every error distinct.
      boolean quoted = position > 0 && argument instanceof String;
      return error(quoted ? "\"" + argument + "\"" : Values.kind(argument));
    }
    // Blank cells are common, so their error is worded once.
    if (nullMisfit == null) {
      nullMisfit = error("null");
    }
    return nullMisfit;
  }

  private CellError error(String given) {
    return new CellError(
        signature
            + " needs "
            + param.expected()
            + " as argument "
            + (position + 1)
            + ", not "
            + given);
  }
}
