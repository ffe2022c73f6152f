package dev.irefine.magics.commands;

import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.Steps;
import dev.irefine.magics.syntax.Option;
import dev.irefine.workflow.operation.rows.RowMarking;
import dev.irefine.workflow.operation.rows.RowMarking.Mark;
import dev.irefine.workflow.operation.rows.RowRemoval;
import java.util.List;

/** The magics that remove and mark rows. */
final class RowMagics {
  private static final Option OFF = Option.of("--off", "clear the mark instead");

  static final List<Magic> ALL =
      List.of(
          Magic.of("remove-rows", "Removes the rows that `--selected` or `--where` names.")
              .options(Steps.FILTERED)
              .example("%remove-rows --where 'cells.status.value == \"cancelled\"'")
              .does(
                  (context, arguments) ->
                      Steps.run(
                          context,
                          arguments,
                          new RowRemoval(Steps.requiredSelection(context, arguments)))),
          marking("star", Mark.STAR, "row.starred"),
          marking("flag", Mark.FLAG, "row.flagged"));

  private RowMagics() {}

  private static Magic marking(String name, Mark mark, String field) {
    return Magic.of(
            name,
            "Marks rows with a "
                + name
                + ", which `"
                + field
                + "` and `%facet --type "
                + name
                + "` read.")
        .options(OFF)
        .options(Steps.FILTERED)
        .example("%" + name + " --where 'isBlank(cells.email.value)'")
        .does(
            (context, arguments) ->
                Steps.run(
                    context,
                    arguments,
                    new RowMarking(
                        Steps.selection(context, arguments, ""), mark, !arguments.has(OFF))));
  }
}
