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

  /** A function that is defined twice: the argument is true for its lenient form. */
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
        (host, count) -> (host.lenient() ? lenient : strict).binder().bind(host, count));
  }

  /** A null argument gives null. So does any other that does not fit, if lenient. */
  FunctionBuilder nullIfLenient() {
    nullIfLenient = true;
    return this;
  }

  /** Its body asks the host whether it is lenient, in a call with so many arguments. */
  FunctionBuilder dependsOnLeniency(IntPredicate counts) {
    dependsOnLeniency = counts;
    return this;
  }

  /** Words the error for what a library throws, whose own messages are meant for programmers. */
  public FunctionBuilder needs(String what) {
    failure = new CellError(signature + " needs " + what);
    return this;
  }

  /** It may have the engine fetch other rows, and a fault in that must stop the step. */
  FunctionBuilder readsRows() {
    failure = null;
    return this;
  }

  public <A> FunctionDefinition as(ParameterType<A> first, Unary<A> code) {
    return typed(
        List.of(first),
        host -> {
          ArgumentReader<A> a = slot(first, 0, host);
          return arguments -> {
            A x = a.read(arguments);
            return x == null ? a.misfit(arguments) : code.apply(x);
          };
        });
  }

  public <A, B> FunctionDefinition as(
      ParameterType<A> first, ParameterType<B> second, Binary<A, B> code) {
    return typed(
        List.of(first, second),
        host -> {
          ArgumentReader<A> a = slot(first, 0, host);
          ArgumentReader<B> b = slot(second, 1, host);
          return arguments -> {
            A x = a.read(arguments);
            if (x == null) {
              return a.misfit(arguments);
            }
            B y = b.read(arguments);
            return y == null ? b.misfit(arguments) : code.apply(x, y);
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
        host -> {
          ArgumentReader<A> a = slot(first, 0, host);
          ArgumentReader<B> b = slot(second, 1, host);
          ArgumentReader<C> c = slot(third, 2, host);
          return arguments -> {
            A x = a.read(arguments);
            if (x == null) {
              return a.misfit(arguments);
            }
            B y = b.read(arguments);
            C z = c.read(arguments);
            if (y == null || z == null) {
              return (y == null ? b : c).misfit(arguments);
            }
            return code.apply(x, y, z);
          };
        });
  }

  /** A function of {@code least} to {@code most} arguments, which checks their types itself. */
  public FunctionDefinition untyped(int least, int most, FunctionBody body) {
    return hosted(least, most, (host, count) -> body);
  }

  /** As {@link #untyped}, for a function that needs its host or state of its own. */
  FunctionDefinition hosted(int least, int most, FunctionDefinition.Binder binder) {
    FunctionDefinition.Binder counting =
        (host, count) -> {
          if (count >= least && count <= most) {
            return binder.bind(host, count);
          }
          var error = new CellError(signature + " cannot take " + Words.count(count, "argument"));
          return arguments -> nullIfLenient && host.lenient() ? null : error;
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
    return hosted(
        least,
        UNBOUNDED,
        (host, count) -> {
          List<ArgumentReader<A>> slots =
              IntStream.range(0, count).mapToObj(i -> slot(each, i, host)).toList();
          return arguments -> {
            var values = new ArrayList<A>(count);
            for (ArgumentReader<A> slot : slots) {
              A value = slot.read(arguments);
              if (value == null) {
                return slot.misfit(arguments);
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
    return hosted(required, params.size(), (host, count) -> bodies.apply(host));
  }

  private <T> ArgumentReader<T> slot(ParameterType<T> param, int position, FunctionContext host) {
    return new ArgumentReader<>(
        param,
        position,
        nullIfLenient && host.lenient() ? null : signature,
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
