package dev.irefine.magics;

import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.syntax.Word;
import java.util.List;

/** Builds the notebook cell that {@code irefine run} executes. */
final class RunCommandCell {
  private static final String STRICT = "--strict";
  private static final String EXPORT = "--export";

  private RunCommandCell() {}

  /**
   * Writes a {@code %load}, an {@code %apply} and an {@code %export}. Each option goes, with its
   * values, to the first of these that accepts it, trying load, export and apply in that order.
   * After {@code --export}, the export is tried first.
   */
  static String cell(String recipe, String input, String target, List<String> options) {
    var load = new StringBuilder("%load " + Word.quote(input));
    var apply = new StringBuilder("%apply " + Word.quote(recipe));
    var export = new StringBuilder("%export " + Word.quote(target));
    StringBuilder line = load;
    boolean exporting = false;
    for (String word : options) {
      if (word.equals(EXPORT)) {
        exporting = true;
      } else if (!word.matches("--[a-z-]+")) {
        line.append(' ').append(Word.quote(word));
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
