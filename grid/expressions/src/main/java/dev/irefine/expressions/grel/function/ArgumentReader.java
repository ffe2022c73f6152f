package dev.irefine.expressions.grel.function;

import dev.irefine.expressions.grel.value.Values;
import dev.irefine.model.cell.CellError;
import org.jspecify.annotations.Nullable;

/** Reads and type-checks one argument at one call site. */
final class ArgumentReader<T> {
  private final ParameterType<T> type;
  private final ParameterType.Reader<T> reader;
  private final int position;
  private final @Nullable String signature;
  private final boolean passesNull;
  private @Nullable CellError nullError;

  /**
   * @param signature for errors, or null if an argument that does not fit should give null
   * @param passesNull whether a null argument gives null in any case
   */
  ArgumentReader(
      ParameterType<T> type, int position, @Nullable String signature, boolean passesNull) {
    this.passesNull = passesNull;
    this.type = type;
    this.reader = type.readers().get();
    this.position = position;
    this.signature = signature;
  }

  /** The argument, or null if it does not fit. */
  @Nullable T read(@Nullable Object[] arguments) {
    return reader.read(position < arguments.length ? arguments[position] : type.fallback());
  }

  /** The call's result when {@link #read} gave null. */
  @Nullable CellError mismatch(@Nullable Object[] arguments) {
    Object argument = arguments[position];
    if (signature == null || (passesNull && (argument == null || arguments[0] == null))) {
      return null;
    } else if (argument != null) {
      // The first argument is usually the cell. Quoting it would make every error distinct, which
      // defeats dictionary encoding.
      boolean quoted = position > 0 && argument instanceof String;
      return error(quoted ? "\"" + argument + "\"" : Values.kind(argument));
    }
    // Blank cells are common, so their error is built only once.
    if (nullError == null) {
      nullError = error("null");
    }
    return nullError;
  }

  private CellError error(String given) {
    return new CellError(
        signature
            + " needs "
            + type.expected()
            + " as argument "
            + (position + 1)
            + ", not "
            + given);
  }
}
