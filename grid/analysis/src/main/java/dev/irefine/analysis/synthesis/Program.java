package dev.irefine.analysis.synthesis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;

/**
 * A whole expression that gives some examples.
 *
 * @param cost lower for a simpler and more likely program
 * @param constants the text that it writes whatever the input is
 */
record Program(String code, double cost, boolean readsInput, List<String> constants) {
  static final Program BLANK = new Program("null", 0, false, List.of());

  /**
   * @param row a row on which every part gives text
   */
  static Program joining(List<Formula> parts, int row, double cost) {
    var joined = new ArrayList<>(parts);
    if (parts.size() > 1
        && parts.get(0).value(row) instanceof Long
        && parts.get(1).value(row) instanceof Long) {
      // GREL would add the two numbers.
      joined.set(0, parts.get(0).then(".toString()", 0));
    }
    return new Program(
        ProgramWriter.write(joined),
        cost,
        !parts.stream().allMatch(Program::isConstant),
        parts.stream()
            .filter(Program::isConstant)
            .map(part -> requireNonNull(part.text(row)))
            .toList());
  }

  static boolean isConstant(Formula formula) {
    return formula.parts().size() == 1 && formula.parts().get(0).toString().startsWith("\"");
  }
}
