package dev.irefine.expressions.python;

import dev.irefine.model.cell.CellError;
import dev.irefine.model.error.Interruption;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.python.core.Py;
import org.python.core.PyCode;
import org.python.core.PyException;
import org.python.core.PyFrame;
import org.python.core.PyObject;
import org.python.core.PyStringMap;
import org.python.core.ThreadState;
import org.python.core.TraceFunction;

/** Calls a script's function. What it raises becomes a cell's error. */
final class PythonCall implements Function<List<@Nullable Object>, @Nullable Object> {
  private static final TraceFunction INTERRUPTS = new Interrupts();

  private final PyObject function;

  PythonCall(PyCode module) {
    var globals = new PyStringMap();
    Py.runCode(module, globals, globals);
    function = globals.__finditem__(PythonScript.FUNCTION);
  }

  @Override
  public @Nullable Object apply(List<@Nullable Object> values) {
    ThreadState thread = Py.getThreadState();
    thread.tracefunc = INTERRUPTS;
    try {
      PyObject[] arguments = values.stream().map(Conversions::toPython).toArray(PyObject[]::new);
      return Conversions.toJava(function.__call__(arguments));
    } catch (PyException raised) {
      Interruption.check();
      // Jython's sleeps and waits clear the thread's flag, and raise this instead.
      if (raised.match(Py.KeyboardInterrupt)) {
        throw new Interruption();
      } else if (raised.value.__tojava__(Object.class) instanceof PythonFields.Unreadable row) {
        throw row.fault;
      }
      return new CellError(describe(raised));
    } finally {
      thread.tracefunc = null;
    }
  }

  private static String describe(PyException raised) {
    String type = PyException.exceptionClassName(raised.type);
    String line = raised.traceback == null ? "" : " at line " + (raised.traceback.tb_lineno - 1);
    return type.substring(type.lastIndexOf('.') + 1) + line + ": " + message(raised);
  }

  private static String message(PyException raised) {
    raised.normalize();
    try {
      return Py.getSystemState()
          .getBuiltins()
          .__finditem__("unicode")
          .__call__(raised.value)
          .asString();
    } catch (PyException notText) {
      return raised.value.__repr__().asString();
    }
  }

  /** Checks for interruption before each statement, since Jython itself never does. */
  private static final class Interrupts extends TraceFunction {
    @Override
    public TraceFunction traceCall(PyFrame frame) {
      return this;
    }

    @Override
    public TraceFunction traceLine(PyFrame frame, int line) {
      Interruption.check();
      return this;
    }

    @Override
    public TraceFunction traceReturn(PyFrame frame, PyObject result) {
      return this;
    }

    @Override
    public TraceFunction traceException(PyFrame frame, PyException raised) {
      return this;
    }
  }
}
