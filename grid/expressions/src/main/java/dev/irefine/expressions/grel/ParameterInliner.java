package dev.irefine.expressions.grel;

import dev.irefine.expressions.grel.syntax.Node;
import dev.irefine.expressions.grel.syntax.SourceRange;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes the values of parameters into source text, and leaves every other character alone. */
final class ParameterInliner {
  private static final Pattern BEFORE = Pattern.compile("params\\s*(\\[\\s*)?$");
  private static final Pattern AFTER = Pattern.compile("\\s*]");

  private ParameterInliner() {}

  /** Takes {@code params.name} and {@code params["name"]}; rarer spellings stay as they are. */
  static String apply(String code, Node root, Map<String, @Nullable Object> values) {
    var fields = new ArrayList<Node.Field>();
    collect(root, fields);
    fields.sort(Comparator.comparingInt(field -> -field.span().start()));
    var inlined = new StringBuilder(code);
    for (Node.Field field : fields) {
      SourceRange span = field.span();
      Matcher before = BEFORE.matcher(code).region(0, span.start());
      Matcher after = AFTER.matcher(code).region(span.end(), code.length());
      Object value = values.get(field.name());
      boolean spellable =
          values.containsKey(field.name())
              && !(value instanceof Double number && !Double.isFinite(number));
      if (spellable && before.find() && (field.dotted() || after.lookingAt())) {
        inlined.replace(
            before.start(), field.dotted() ? span.end() : after.end(), GrelLiterals.of(value));
      }
    }
    return inlined.toString();
  }

  private static void collect(Node node, List<Node.Field> fields) {
    if (node instanceof Node.Parameter parameter) {
      fields.add(parameter.field());
    }
    node.children().forEach(child -> collect(child, fields));
  }
}
