package dev.irefine.analysis.synthesis;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/** Writes formulas as one expression. A long formula that is used twice gets a name. */
final class ProgramWriter {
  /** Repeating shorter code than this is easier to read than {@code with} is. */
  private static final int MIN_NAMED_LENGTH = 26;

  private static final List<String> NAMES = List.of("x", "y", "z", "u", "v", "w");

  private final Map<Formula, String> names = new HashMap<>();

  private ProgramWriter() {}

  /** The code that joins the formulas' texts. */
  static String write(List<Formula> parts) {
    return new ProgramWriter().join(parts);
  }

  private String join(List<Formula> parts) {
    var formulas = new LinkedHashSet<Formula>();
    parts.forEach(part -> formulas.addAll(part.subformulas()));
    var uses = new ArrayList<Object>(parts);
    formulas.forEach(formula -> uses.addAll(formula.parts()));
    var code = new StringBuilder();
    for (Formula formula : formulas) {
      if (Collections.frequency(uses, formula) > 1
          && code(formula).length() >= MIN_NAMED_LENGTH
          && names.size() < NAMES.size()) {
        String name = NAMES.get(names.size());
        code.append("with(").append(bare(formula)).append(", ").append(name).append(", ");
        names.put(formula, name);
      }
    }
    String body =
        parts.size() == 1
            ? bare(parts.get(0))
            : parts.stream().map(this::code).collect(joining(" + "));
    return code + body + ")".repeat(names.size());
  }

  /** The code without brackets around the whole of it. */
  private String bare(Formula formula) {
    String code = code(formula);
    boolean isBracketed = !names.containsKey(formula) && formula.parts().get(0).equals("(");
    return isBracketed ? code.substring(1, code.length() - 1) : code;
  }

  private String code(Formula formula) {
    if (names.containsKey(formula)) {
      return names.get(formula);
    }
    var code = new StringBuilder();
    List<Object> parts = formula.parts();
    for (int i = 0; i < parts.size(); i++) {
      if (parts.get(i) instanceof Formula operand) {
        code.append(isArgument(parts, i) ? bare(operand) : code(operand));
      } else {
        code.append(parts.get(i));
      }
    }
    return code.toString();
  }

  private static boolean isArgument(List<Object> parts, int i) {
    return i > 0
        && i < parts.size() - 1
        && parts.get(i - 1).toString().matches(".*\\w\\(")
        && parts.get(i + 1).toString().matches("(?s)[,)].*");
  }
}
