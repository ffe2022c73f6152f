package dev.irefine.expressions.python;

import static java.util.stream.Collectors.joining;

import dev.irefine.model.error.Refusal;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.python.antlr.Visitor;
import org.python.antlr.ast.Index;
import org.python.antlr.ast.Name;
import org.python.antlr.ast.Return;
import org.python.antlr.ast.Str;
import org.python.antlr.ast.Subscript;
import org.python.antlr.ast.expr_contextType;
import org.python.core.Py;
import org.python.core.PyException;
import org.python.core.PyObject;

/**
 * The body of a Python function that has been parsed, with the names and parameters that it uses.
 */
public final class PythonScript {
  static final String FUNCTION = "expression";
  private static final String PARAMS = "params";

  private final String body;
  private final Set<String> names = new HashSet<>();
  private final Set<String> parameters = new LinkedHashSet<>();
  private boolean setsParams;
  private boolean returns;

  private PythonScript(String body) {
    this.body = body;
  }

  /**
   * Reads a body, and runs none of it.
   *
   * @throws Refusal with the line of the mistake
   */
  public static PythonScript parse(String body) {
    var script = new PythonScript(body);
    try {
      String module = script.module(List.of());
      script.new NameCollector().visit(Jython.parse(module));
      // Some mistakes, such as a break outside a loop, show only to the compiler.
      Jython.compile(module);
    } catch (PyException mistake) {
      throw refusal(body, mistake);
    } catch (Exception | StackOverflowError e) {
      throw new Refusal(
          "read the Python expression", "it is too long or too deeply nested. Split it up.", e);
    }
    return script;
  }

  /** Whether the name stands anywhere in the code, outside strings and attributes. */
  public boolean names(String name) {
    return names.contains(name);
  }

  /** The keys of each {@code params["key"]}, unless the code has a {@code params} of its own. */
  public List<String> parameters() {
    return setsParams ? List.of() : List.copyOf(parameters);
  }

  public boolean returns() {
    return returns;
  }

  /** The body, after a line that gives {@code params} the values that it reads. */
  public String textWithParameters(Map<String, @Nullable Object> values) {
    String first = body.lines().filter(line -> !line.isBlank()).findFirst().orElse("");
    String indent = first.substring(0, first.length() - first.stripLeading().length());
    return parameters.stream()
            .map(name -> literal(name) + ": " + literal(values.get(name)))
            .collect(joining(", ", indent + PARAMS + " = {", "}\n"))
        + body;
  }

  /** The function of some variables, with globals of its own, for one thread. */
  public Function<List<@Nullable Object>, @Nullable Object> function(List<String> variables) {
    return new PythonCall(Jython.compile(module(variables)));
  }

  /** Every line is indented, inside long strings too, as OpenRefine indents it. */
  private String module(List<String> variables) {
    return "def " + FUNCTION + "(" + String.join(", ", variables) + "):\n" + body.indent(2);
  }

  private static String literal(@Nullable Object value) {
    return Conversions.toPython(value).__repr__().toString();
  }

  private static Refusal refusal(String body, PyException mistake) {
    mistake.normalize();
    PyObject number = mistake.value.__findattr__("lineno");
    List<String> lines = body.lines().toList();
    if (number == null || number.equals(Py.None) || lines.isEmpty()) {
      return new Refusal(
          "read the Python expression", mistake.value + ". Write Python 2, as in return value.");
    }
    int line = Math.max(1, Math.min(lines.size(), number.asInt() - 1));
    return new Refusal(
        "read the Python expression",
        "there is a syntax error at line "
            + line
            + " ("
            + mistake.value.__getattr__("msg")
            + "). Jython reads Python 2, and lines of one block start in one column.\n  "
            + lines.get(line - 1).strip());
  }

  private final class NameCollector extends Visitor {
    @Override
    public @Nullable Object visitName(Name node) {
      names.add(node.getInternalId());
      setsParams |=
          node.getInternalId().equals(PARAMS) && node.getInternalCtx() != expr_contextType.Load;
      return null;
    }

    @Override
    public Object visitSubscript(Subscript node) throws Exception {
      if (node.getInternalValue() instanceof Name name
          && name.getInternalId().equals(PARAMS)
          && node.getInternalSlice() instanceof Index index
          && index.getInternalValue() instanceof Str key) {
        parameters.add(key.getInternalS().toString());
      }
      return super.visitSubscript(node);
    }

    @Override
    public Object visitReturn(Return node) throws Exception {
      returns = true;
      return super.visitReturn(node);
    }
  }
}
