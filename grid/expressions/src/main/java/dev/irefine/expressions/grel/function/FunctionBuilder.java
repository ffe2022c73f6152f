package dev.irefine.expressions.grel.function;

import dev.irefine.model.cell.CellError;
import dev.irefine.model.error.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Builds a {@link FunctionDefinition}. The {@code as} methods check the number and the types of
 * arguments, so that a function's own code sees only what it accepts.
 */
public final class FunctionBuilder {
  static final int UNBOUNDED = Integer.MAX_VALUE;

  private final String signature;
  private final String help;
  private String example = "";
  private String result = "";
  private boolean nullIfLenient;
  private IntPredicate dependsOnLeniency = count -> false;
  private @Nullable CellError failure;

  private FunctionBuilder(String signature, String help) {
    this.signature = signature;
    this.help = help;
    this.failure = new CellError(signature + " failed on these values");
  }

  /**
   * Starts to define a function. It must be pure, since it runs once for each distinct row.
   *
   * @param signature such as {@code repeat(text, times?)}
   */
  public static FunctionBuilder function(String signature, String help) {
    return new FunctionBuilder(signature, help);
  }

  public FunctionBuilder example(String example, String result) {
    this.example = example;
    this.result = result;
    return this;
  }

  /**
   * A function with a strict and a lenient definition. {@code define} is given true for the lenient
   * one.
   */
  static FunctionDefinition byLeniency(Function<Boolean, FunctionDefinition> define) {
    FunctionDefinition strict = define.apply(false);
    FunctionDefinition lenient = define.apply(true);
    return new FunctionDefinition(
        strict.name(),
        strict.signature(),
        strict.help(),
        strict.example(),
        strict.result(),
        strict.failure(),
        count -> true,
        (context, count) -> (context.lenient() ? lenient : strict).binder().bind(context, count));
  }

  /** Makes a null argument give null. In a lenient step, so does any argument of the wrong type. */
  FunctionBuilder nullIfLenient() {
    nullIfLenient = true;
    return this;
  }

  /**
   * Declares the numbers of arguments for which the body checks {@link FunctionContext#lenient}.
   */
  FunctionBuilder dependsOnLeniency(IntPredicate counts) {
    dependsOnLeniency = counts;
    return this;
  }

  /**
   * Sets the error for any exception from the body, since a library's own messages are meant for
   * programmers.
   */
  public FunctionBuilder needs(String what) {
    failure = new CellError(signature + " needs " + what);
    return this;
  }

  /**
   * Declares that the function may fetch other rows. Its exceptions then stop the step, and do not
   * become error cells.
   */
  FunctionBuilder readsRows() {
    failure = null;
    return this;
  }

  public <A> FunctionDefinition as(ParameterType<A> first, Unary<A> code) {
    return typed(
        List.of(first),
        context -> {
          ArgumentReader<A> a = readerOf(first, 0, context);
          return arguments -> {
            A x = a.read(arguments);
            return x == null ? a.mismatch(arguments) : code.apply(x);
          };
        });
  }

  public <A, B> FunctionDefinition as(
      ParameterType<A> first, ParameterType<B> second, Binary<A, B> code) {
    return typed(
        List.of(first, second),
        context -> {
          ArgumentReader<A> a = readerOf(first, 0, context);
          ArgumentReader<B> b = readerOf(second, 1, context);
          return arguments -> {
            A x = a.read(arguments);
            if (x == null) {
              return a.mismatch(arguments);
            }
            B y = b.read(arguments);
            return y == null ? b.mismatch(arguments) : code.apply(x, y);
          };
        });
  }

  public <A, B, C> FunctionDefinition as(
      ParameterType<A> first,
      ParameterType<B> second,
      ParameterType<C> third,
      Ternary<A, B, C> code) {
    return typed(
        List.of(first, second, third),
        context -> {
          ArgumentReader<A> a = readerOf(first, 0, context);
          ArgumentReader<B> b = readerOf(second, 1, context);
          ArgumentReader<C> c = readerOf(third, 2, context);
          return arguments -> {
            A x = a.read(arguments);
            if (x == null) {
              return a.mismatch(arguments);
            }
            B y = b.read(arguments);
            C z = c.read(arguments);
            if (y == null || z == null) {
              return (y == null ? b : c).mismatch(arguments);
            }
            return code.apply(x, y, z);
          };
        });
  }

  /** A function of {@code least} to {@code most} arguments, which checks their types itself. */
  public FunctionDefinition untyped(int least, int most, FunctionBody body) {
    return withContext(least, most, (context, count) -> body);
  }

  /** As {@link #untyped}, for a function that needs its context or has state of its own. */
  FunctionDefinition withContext(int least, int most, FunctionDefinition.Binder binder) {
    FunctionDefinition.Binder counting =
        (context, count) -> {
          if (count >= least && count <= most) {
            return binder.bind(context, count);
          }
          var error = new CellError(signature + " cannot take " + Words.count(count, "argument"));
          return arguments -> nullIfLenient && context.lenient() ? null : error;
        };
    String name = signature.substring(0, signature.indexOf('('));
    return new FunctionDefinition(
        name,
        signature,
        help,
        example,
        result,
        failure,
        dependsOnLeniency.or(count -> nullIfLenient && (count < least || count > most)),
        counting);
  }

  /** A function of {@code least} or more arguments of one type. */
  public <A> FunctionDefinition asMany(ParameterType<A> each, int least, Unary<List<A>> code) {
    return withContext(
        least,
        UNBOUNDED,
        (context, count) -> {
          List<ArgumentReader<A>> readers =
              IntStream.range(0, count).mapToObj(i -> readerOf(each, i, context)).toList();
          return arguments -> {
            var values = new ArrayList<A>(count);
            for (ArgumentReader<A> reader : readers) {
              A value = reader.read(arguments);
              if (value == null) {
                return reader.mismatch(arguments);
              }
              values.add(value);
            }
            return code.apply(values);
          };
        });
  }

  private FunctionDefinition typed(
      List<ParameterType<?>> params, Function<FunctionContext, FunctionBody> bodies) {
    if (nullIfLenient && !params.equals(List.of(ParameterType.TEXT))) {
      dependsOnLeniency = count -> true;
    }
    int required = (int) params.stream().filter(param -> param.fallback() == null).count();
    return withContext(required, params.size(), (context, count) -> bodies.apply(context));
  }

  private <T> ArgumentReader<T> readerOf(
      ParameterType<T> param, int position, FunctionContext context) {
    return new ArgumentReader<>(
        param,
        position,
        nullIfLenient && context.lenient() ? null : signature,
        /* passesNull= */ nullIfLenient);
  }

  @FunctionalInterface
  public interface Unary<A> {
    @Nullable Object apply(A first);
  }

  @FunctionalInterface
  public interface Binary<A, B> {
    @Nullable Object apply(A first, B second);
  }

  @FunctionalInterface
  public interface Ternary<A, B, C> {
    @Nullable Object apply(A first, B second, C third);
  }
}
