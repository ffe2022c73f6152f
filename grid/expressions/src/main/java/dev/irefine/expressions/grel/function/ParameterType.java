package dev.irefine.expressions.grel.function;

import dev.irefine.expressions.grel.value.Regex;
import dev.irefine.expressions.grel.value.Values;
import java.time.OffsetDateTime;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The type of a parameter: what it accepts, and as what.
 *
 * @param expected a noun phrase for messages
 * @param readers makes a reader for each call, so that one may remember its last argument
 * @param fallback stands in for an argument that is left out, or null if it is required
 */
public record ParameterType<T>(
    String expected, Supplier<Reader<T>> readers, @Nullable Object fallback) {
  public static final ParameterType<Object> ANY = of("a value", value -> value);
  public static final ParameterType<String> STRING = instance("a string", String.class);
  public static final ParameterType<Boolean> BOOLEAN = instance("true or false", Boolean.class);
  public static final ParameterType<Number> NUMBER = instance("a number", Number.class);
  public static final ParameterType<OffsetDateTime> DATE = instance("a date", OffsetDateTime.class);
  public static final ParameterType<Object[]> ARRAY = of("an array", Values::array);

  /** Any value but null, as text. */
  public static final ParameterType<String> TEXT =
      of("text", value -> value == null ? null : Values.text(value));

  /** A {@code String} or a {@code Regex}. */
  public static final ParameterType<Object> NEEDLE =
      of(
          "a string or a regular expression",
          value -> value instanceof String || value instanceof Regex ? value : null);

  /** Gives null for an argument that it does not accept. */
  @FunctionalInterface
  public interface Reader<T> {
    @Nullable T read(@Nullable Object argument);
  }

  public static <T> ParameterType<T> of(String expected, Reader<T> reader) {
    return new ParameterType<>(expected, () -> reader, null);
  }

  static <T> ParameterType<T> instance(String expected, Class<T> type) {
    return of(expected, value -> type.isInstance(value) ? type.cast(value) : null);
  }

  /** An argument that is costly to prepare, which is done again only when it changes. */
  static <T> ParameterType<T> prepared(String expected, Reader<T> prepare) {
    return new ParameterType<>(expected, () -> new Remembering<>(prepare), null);
  }

  /** A string that names one of {@code choices}. */
  public static <T> ParameterType<T> oneOf(Map<String, T> choices) {
    return prepared(list(choices), name -> name instanceof String ? choices.get(name) : null);
  }

  /** As {@link #oneOf}, in any case. */
  static <T> ParameterType<T> oneOfAnyCase(Map<String, T> choices) {
    return prepared(
        list(choices),
        name -> name instanceof String text ? choices.get(text.toLowerCase(Locale.ROOT)) : null);
  }

  /** The same parameter, optional. */
  public ParameterType<T> or(Object argument) {
    return new ParameterType<>(expected, readers, argument);
  }

  private static String list(Map<String, ?> choices) {
    return "one of " + String.join(", ", new TreeSet<>(choices.keySet()));
  }

  private static final class Remembering<T> implements Reader<T> {
    private final Reader<T> prepare;
    private @Nullable Object last;
    private @Nullable T prepared;

    Remembering(Reader<T> prepare) {
      this.prepare = prepare;
    }

    @Override
    public @Nullable T read(@Nullable Object argument) {
      if (last == null || !last.equals(argument)) {
        prepared = prepare.read(argument);
        last = argument;
      }
      return prepared;
    }
  }
}
