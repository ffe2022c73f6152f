package dev.irefine.magics.syntax;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One statement of a cell: a magic, a parameter assignment or a bare expression. */
public sealed interface Statement {
  /** Text that reads back as this statement. */
  String source();

  /** The first line, by which messages identify the statement. */
  default String firstLine() {
    if (this instanceof Invocation call) {
      return ("%" + call.name() + call.line()).strip();
    }
    return this instanceof Assignment assignment
        ? assignment.name() + " = " + Word.quote(assignment.value())
        : ((BareExpression) this).code().lines().findFirst().orElse("");
  }

  /**
   * A magic.
   *
   * @param line what follows the magic's name on its line
   * @param body the rest of the cell for a {@code %%} magic, or null for a {@code %} one
   */
  record Invocation(String name, String line, @Nullable String body) implements Statement {
    @Override
    public String source() {
      return body == null ? firstLine() : "%" + firstLine() + "\n" + body;
    }

    public boolean has(Option option) {
      return MagicLine.unexpanded(line).words().contains(new Word(option.name(), true));
    }

    /** The comment that ends its line, with its {@code #}. It is empty if there is none. */
    public String comment() {
      List<MagicLine.Span> spans = MagicLine.unexpanded(line).spans();
      String rest = line.substring(spans.isEmpty() ? 0 : spans.get(spans.size() - 1).end()).strip();
      return rest.startsWith("#") ? rest : "";
    }

    /** The same call with a change to its body, or to the expression after its {@code =}. */
    public Invocation withExpression(UnaryOperator<String> change) {
      String inline = MagicLine.unexpanded(line).expression();
      if (inline == null) {
        return body == null ? this : new Invocation(name, line, change.apply(body));
      }
      return new Invocation(
          name, line.substring(0, line.lastIndexOf(inline)) + change.apply(inline), body);
    }

    /** The same call with another value for one word of its line. */
    public Invocation withWord(int index, String value) {
      MagicLine.Span span = MagicLine.unexpanded(line).spans().get(index);
      return new Invocation(
          name,
          line.substring(0, span.start()) + Word.quote(value) + line.substring(span.end()),
          body);
    }
  }

  /**
   * {@code name = LITERAL}.
   *
   * @param injected whether its cell is written just as papermill writes one
   */
  record Assignment(String name, @Nullable Object value, boolean injected) implements Statement {
    @Override
    public String source() {
      return name + " = " + PythonLiteral.write(value);
    }
  }

  /** A cell with no magic. */
  record BareExpression(String code) implements Statement {
    @Override
    public String source() {
      return code;
    }
  }
}
