package dev.irefine.grid.grel;

import dev.irefine.grid.cell.CellError;
import dev.irefine.grid.cell.Cells;
import dev.irefine.grid.fault.Interruption;
import dev.irefine.grid.grel.function.Body;
import dev.irefine.grid.grel.function.Definition;
import dev.irefine.grid.grel.function.Host;
import dev.irefine.grid.grel.function.Library;
import dev.irefine.grid.grel.value.Limits;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One call of a function. GREL has no recursion, so one array of arguments serves every row. */
final class Call {
  private final Definition function;
  private final Body body;
  private final @Nullable Object[] arguments;

  private Call(String name, Host host, int count) {
    this.function = Library.get(name);
    this.body = function.binder().bind(host, count);
    this.arguments = new Object[count];
  }

  static Code bare(String name, Host host) {
    var call = new Call(name, host, 0);
    return frame -> call.invoke();
  }

  /** A call whose first argument is the subject of a chain. */
  static Compiler.Step method(String name, Host host, Code[] rest) {
    var call = new Call(name, host, rest.length + 1);
    return (subject, frame) -> {
      call.arguments[0] = subject;
      for (int i = 0; i < rest.length; i++) {
        Object argument = rest[i].run(frame);
        if (argument instanceof CellError) {
          return argument;
        }
        call.arguments[i + 1] = argument;
      }
      Object result = call.invoke();
      if (result instanceof CellError error && call.hasBlankArgument()) {
        frame.environment().failedOnBlank(error);
      }
      return result;
    };
  }

  private boolean hasBlankArgument() {
    return Cells.isBlank(arguments[0]) || Arrays.asList(arguments).contains(null);
  }

  private @Nullable Object invoke() {
    try {
      Object result = body.apply(arguments);
      if (result instanceof String text) {
        Limits.checkText(text.length());
      }
      return result;
    } catch (Limits.Exceeded | StackOverflowError thrown) {
      return Runaways.toError(function.name(), thrown);
    } catch (RuntimeException thrown) {
      if (thrown instanceof Interruption || function.failure() == null) {
        throw thrown;
      }
      return function.failure();
    }
  }
}
