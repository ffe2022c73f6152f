package dev.irefine.magics;

import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.syntax.Word;
import java.util.List;

/** The cell that {@code irefine run} stands for. */
final class RunCommandCell {
  private static final String STRICT = "--strict";
  private static final String EXPORT = "--export";

  private RunCommandCell() {}

  /**
   * Gives each option, with the values after it, to the first of the three magics that has it.
   * After {@code --export}, the export comes first.
   */
  static String cell(String recipe, String input, String target, List<String> options) {
    var load = new StringBuilder("%load " + Word.spell(input));
    var apply = new StringBuilder("%apply " + Word.spell(recipe));
    var export = new StringBuilder("%export " + Word.spell(target));
    StringBuilder line = load;
    boolean exporting = false;
    for (String word : options) {
      if (word.equals(EXPORT)) {
        exporting = true;
      } else if (!word.matches("--[a-z-]+")) {
        line.append(' ').append(Word.spell(word));
      } else if (!word.equals(STRICT)) {
        boolean loads = takes("load", word);
        boolean exports = takes("export", word) && (exporting || !loads);
        line = exports ? export : !loads && takes("apply", word) ? apply : load;
        line.append(' ').append(word);
      }
    }
    return String.join("\n", options.contains(STRICT) ? "%strict" : "", load, apply, export);
  }

  private static boolean takes(String magic, String option) {
    return Magics.require(magic).signature().option(option).isPresent();
  }
}
