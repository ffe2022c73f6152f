package dev.irefine.magics.commands.edit;

import dev.irefine.analysis.quality.Deviation;
import dev.irefine.analysis.quality.VoteRule;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.workflow.operation.cells.MostCommonEdit;
import java.util.Set;
import java.util.stream.Collectors;

/** {@code %most-common}. */
final class MostCommonMagic {
  private static final Option BY =
      Option.of(
          "--by COLUMN...",
          "the columns that the rows of a group have in common. A row in which one of them is "
              + "blank is left alone");
  private static final Option ONLY =
      Option.of(
          "--only KIND...",
          "change only these kinds of cell: `blanks`, `typos` or `others`. A typo looks like the "
              + "most common value mistyped, and is not the usual value of another group");
  private static final Option SHARE =
      Option.of(
          "--share PERCENT",
          "change a group only if its most common value is at least this share of its values");
  private static final Option VOTES =
      Option.of("--votes N", "change a group only if at least N rows hold its most common value");

  static final Magic MAGIC =
      Magic.of(
              "most-common COLUMN",
              "Sets each cell to the most common value in its group of rows, such as the rows "
                  + "with the same postcode. Blank cells are filled, and do not count as values. A "
                  + "group in which two values tie is left alone.")
          .options(BY, ONLY, SHARE, VOTES)
          .options(Steps.FILTERED)
          .example("%most-common city --by email --only blanks typos")
          .does(MostCommonMagic::run);

  private MostCommonMagic() {}

  private static void run(MagicContext context, Arguments arguments) {
    arguments.required(BY);
    String column = arguments.operand(0);
    Set<Deviation> only =
        arguments.texts(ONLY).stream()
            .map(word -> arguments.choice(ONLY.name(), word, Deviation.class))
            .collect(Collectors.toSet());
    var rule =
        new VoteRule(
            only.isEmpty() ? Deviation.ALL : only,
            arguments.number(SHARE, 0, 100).orElse(0L).intValue(),
            arguments.number(VOTES, 1, Integer.MAX_VALUE).orElse(1L).intValue());
    Steps.run(
        context,
        arguments,
        new MostCommonEdit(
            RowOptions.selection(context, arguments, column), column, arguments.texts(BY), rule));
  }
}
