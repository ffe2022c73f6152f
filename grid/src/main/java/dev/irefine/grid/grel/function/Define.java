package dev.irefine.grid.grel.function;

import dev.irefine.grid.cell.CellError;
import dev.irefine.grid.fault.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Builds a {@link Definition}. The {@code as} methods check the number and the types of arguments,
 * so that a function's own code sees only what it accepts.
 */
final class Define {
  static final int UNBOUNDED = Integer.MAX_VALUE;

  private final String signature;
  private final String help;
  private String example = "";
  private String result = "";
  private boolean lenient;
  private @Nullable CellError failure;

  private Define(String signature, String help) {
    this.signature = signature;
    this.help = help;
    this.failure = new CellError(signature + " failed on these values");
  }

  static Define function(String signature, String help) {
    return new Define(signature, help);
  }

  Define example(String example, String result) {
    this.example = example;
    this.result = result;
    return this;
  }

  /** Arguments that do not fit give null instead of an error, as they do in OpenRefine. */
  Define lenient() {
    lenient = true;
    return this;
  }

  /** Words the error for what a library throws, whose own messages are meant for programmers. */
  Define needs(String what) {
    failure = new CellError(signature + " needs " + what);
    return this;
  }

  /** It may have the engine fetch other rows, and a fault in that must stop the step. */
  Define readsRows() {
    failure = null;
    return this;
  }

  <A> Definition as(Param<A> first, Unary<A> code) {
    return typed(
        List.of(first),
        () -> {
          Slot<A> a = slot(first, 0);
          return arguments -> {
            A x = a.read(arguments);
            return x == null ? a.misfit(arguments) : code.apply(x);
          };
        });
  }

  <A, B> Definition as(Param<A> first, Param<B> second, Binary<A, B> code) {
    return typed(
        List.of(first, second),
        () -> {
          Slot<A> a = slot(first, 0);
          Slot<B> b = slot(second, 1);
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

  <A, B, C> Definition as(Param<A> first, Param<B> second, Param<C> third, Ternary<A, B, C> code) {
    return typed(
        List.of(first, second, third),
        () -> {
          Slot<A> a = slot(first, 0);
          Slot<B> b = slot(second, 1);
          Slot<C> c = slot(third, 2);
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
  Definition untyped(int least, int most, Body body) {
    return hosted(least, most, (host, count) -> body);
  }

  /** As {@link #untyped}, for a function that needs its host or state of its own. */
  Definition hosted(int least, int most, Definition.Binder binder) {
    Definition.Binder counting =
        (host, count) -> {
          if (count >= least && count <= most) {
            return binder.bind(host, count);
          }
          var error = new CellError(signature + " cannot take " + Words.count(count, "argument"));
          return arguments -> lenient ? null : error;
        };
    String name = signature.substring(0, signature.indexOf('('));
    return new Definition(name, signature, help, example, result, failure, counting);
  }

  /** A function of {@code least} or more arguments of one type. */
  <A> Definition asMany(Param<A> each, int least, Unary<List<A>> code) {
    return hosted(
        least,
        UNBOUNDED,
        (host, count) -> {
          List<Slot<A>> slots = IntStream.range(0, count).mapToObj(i -> slot(each, i)).toList();
          return arguments -> {
            var values = new ArrayList<A>(count);
            for (Slot<A> slot : slots) {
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

  private Definition typed(List<Param<?>> params, Supplier<Body> bodies) {
    int required = (int) params.stream().filter(param -> param.fallback() == null).count();
    return hosted(required, params.size(), (host, count) -> bodies.get());
  }

  private <T> Slot<T> slot(Param<T> param, int position) {
    return new Slot<>(param, position, lenient ? null : signature);
  }

  @FunctionalInterface
  interface Unary<A> {
    @Nullable Object apply(A first);
  }

  @FunctionalInterface
  interface Binary<A, B> {
    @Nullable Object apply(A first, B second);
  }

  @FunctionalInterface
  interface Ternary<A, B, C> {
    @Nullable Object apply(A first, B second, C third);
  }
}
