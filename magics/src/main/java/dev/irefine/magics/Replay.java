package dev.irefine.magics;

import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.syntax.Word;
import java.nio.file.Path;
import java.util.List;

/** The cell that {@code irefine run} stands for. */
final class Replay {
  private static final String STRICT = "--strict";

  private Replay() {}

  /** Gives each option, with the values after it, to the first of the three magics that has it. */
  static String cell(Path recipe, Path input, Path target, List<String> options) {
    var load = new StringBuilder("%load " + Word.spell(input.toString()));
    var apply = new StringBuilder("%apply " + Word.spell(recipe.toString()));
    var export = new StringBuilder("%export " + Word.spell(target.toString()));
    StringBuilder line = load;
    for (String word : options.stream().filter(word -> !word.equals(STRICT)).toList()) {
      boolean isOption = word.matches("--[a-z-]+");
      if (isOption) {
        line =
            takes("load", word)
                ? load
                : takes("apply", word) ? apply : takes("export", word) ? export : load;
      }
      line.append(' ').append(isOption ? word : Word.spell(word));
    }
    return String.join("\n", options.contains(STRICT) ? "%strict" : "", load, apply, export);
  }

  private static boolean takes(String magic, String option) {
    return Magics.require(magic).signature().option(option).isPresent();
  }
}
