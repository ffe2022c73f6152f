package dev.irefine.grid.grel.function;

import dev.irefine.grid.cell.CellError;
import dev.irefine.grid.grel.value.Values;
import java.util.List;
import java.util.function.Supplier;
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

  private Define(String signature, String help) {
    this.signature = signature;
    this.help = help;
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

  <A> Definition as(Param<A> first, Unary<A> code) {
    return typed(
        List.of(first),
        () -> {
          Slot<A> a = new Slot<>(first, 0);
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
          Slot<A> a = new Slot<>(first, 0);
          Slot<B> b = new Slot<>(second, 1);
          return arguments -> {
            A x = a.read(arguments);
            B y = b.read(arguments);
            if (x == null || y == null) {
              return (x == null ? a : b).misfit(arguments);
            }
            return code.apply(x, y);
          };
        });
  }

  <A, B, C> Definition as(Param<A> first, Param<B> second, Param<C> third, Ternary<A, B, C> code) {
    return typed(
        List.of(first, second, third),
        () -> {
          Slot<A> a = new Slot<>(first, 0);
          Slot<B> b = new Slot<>(second, 1);
          Slot<C> c = new Slot<>(third, 2);
          return arguments -> {
            A x = a.read(arguments);
            B y = b.read(arguments);
            C z = c.read(arguments);
            if (x == null || y == null || z == null) {
              return (x == null ? a : y == null ? b : c).misfit(arguments);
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
          var error = new CellError(signature + " cannot take " + count + " arguments");
          return arguments -> lenient ? null : error;
        };
    String name = signature.substring(0, signature.indexOf('('));
    return new Definition(name, signature, help, example, result, counting);
  }

  private Definition typed(List<Param<?>> params, Supplier<Body> bodies) {
    int required = (int) params.stream().filter(param -> param.fallback() == null).count();
    return hosted(required, params.size(), (host, count) -> bodies.get());
  }

  /** One parameter of one call. */
  private final class Slot<T> {
    private final Param<T> param;
    private final Param.Reader<T> reader;
    private final int position;
    private @Nullable CellError nullMisfit;

    Slot(Param<T> param, int position) {
      this.param = param;
      this.reader = param.readers().get();
      this.position = position;
    }

    @Nullable T read(@Nullable Object[] arguments) {
      return reader.read(position < arguments.length ? arguments[position] : param.fallback());
    }

    @Nullable CellError misfit(@Nullable Object[] arguments) {
      if (lenient) {
        return null;
      } else if (arguments[position] != null) {
        return misfit(Values.kind(arguments[position]), arguments[position]);
      }
      // Blank cells are common, so their error is worded once.
      if (nullMisfit == null) {
        nullMisfit = misfit("null", null);
      }
      return nullMisfit;
    }

    private CellError misfit(String kind, @Nullable Object argument) {
      String given = position > 0 && argument instanceof String ? "\"" + argument + "\"" : kind;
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
