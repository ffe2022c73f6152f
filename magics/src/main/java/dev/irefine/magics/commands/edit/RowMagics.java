package dev.irefine.magics.commands.edit;

import dev.irefine.engine.state.Page;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.reference.RowName;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.run.PendingStep;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Word;
import dev.irefine.workflow.operation.rows.DuplicateRemoval;
import dev.irefine.workflow.operation.rows.NewRow;
import dev.irefine.workflow.operation.rows.RowAddition;
import dev.irefine.workflow.operation.rows.RowKeeping;
import dev.irefine.workflow.operation.rows.RowMarking;
import dev.irefine.workflow.operation.rows.RowMarking.Mark;
import dev.irefine.workflow.operation.rows.RowRemoval;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The magics that add, remove, reorder and mark rows. */
public final class RowMagics {
  private static final Option OFF = Option.of("--off", "remove the mark instead");

  private static final Option AT =
      Option.of(
          "--at ROW",
          "the row number that the first new row gets. By default, rows are added at the " + "end");
  private static final Option VALUES =
      Option.of("--values VALUE...", "add a row with these values, starting in the first column")
          .repeated();

  public static final List<Magic> ALL =
      List.of(
          Magic.of(
                  "remove-rows",
                  "Removes the rows that you choose with `--selected`, `--where` or `--row`.")
              .options(RowName.OPTIONS)
              .options(Steps.FILTERED)
              .example("%remove-rows --where 'cells.status.value == \"cancelled\"'")
              .does(
                  (context, arguments) ->
                      Steps.run(
                          context,
                          arguments,
                          new RowRemoval(
                              RowOptions.requiredSelection(context, arguments),
                              RowOptions.breakRecords(context, arguments)))),
          Magic.of(
                  "keep-rows",
                  "Keeps the rows that you choose with `--selected` or `--where`, and removes all"
                      + " others.")
              .options(Steps.FILTERED)
              .example("%keep-rows --where 'cells.status.value == \"shipped\"'")
              .does(
                  (context, arguments) ->
                      Steps.run(
                          context,
                          arguments,
                          new RowKeeping(
                              RowOptions.requiredSelection(context, arguments),
                              RowOptions.breakRecords(context, arguments)))),
          Magic.of(
                  "add-rows [N]",
                  "Adds N empty rows. To add a row with values in it, use `--values` instead.")
              .options(VALUES, AT, Steps.LABEL)
              .example("%add-rows --at 1 --values 0000 test@example.com Lyon")
              .does(RowMagics::add),
          Magic.of(
                  "dedupe [COLUMN...]",
                  "Removes duplicate rows, and keeps the first of each. It compares the columns "
                      + "that you name, or all columns if you name none. Cells are compared as text. In"
                      + " records mode, it compares and removes whole records.")
              .options(Steps.FILTERED)
              .example("%dedupe email")
              .does(RowMagics::dedupe),
          SortMagic.MAGIC,
          marking("star", Mark.STAR, "row.starred"),
          marking("flag", Mark.FLAG, "row.flagged"));

  private RowMagics() {}

  private static void add(MagicContext context, Arguments arguments) {
    var rows = new ArrayList<NewRow>();
    for (Arguments.Given given : arguments.given()) {
      if (given.option().equals(VALUES)) {
        rows.add(new NewRow(given.values().stream().map(Word::value).toList(), false, false));
      }
    }
    if (rows.isEmpty()) {
      long count =
          arguments.operands().isEmpty()
              ? 1
              : arguments.number("N", arguments.operand(0), 1, Page.MAX_ROWS);
      rows.addAll(Collections.nCopies((int) count, NewRow.EMPTY));
    } else if (!arguments.operands().isEmpty()) {
      throw arguments.misuse("each --values adds one row. Leave N out.");
    }
    PendingStep.awaitRows(context);
    long end = context.grid().rows().count() + 1;
    Steps.runIgnoringSelection(
        context, arguments, new RowAddition(rows, arguments.number(AT, 1, end).orElse(end) - 1));
  }

  private static void dedupe(MagicContext context, Arguments arguments) {
    List<String> columns =
        arguments.operands().isEmpty() ? context.grid().names() : arguments.operandTexts();
    String only = columns.size() == 1 ? columns.get(0) : "";
    Steps.run(
        context,
        arguments,
        new DuplicateRemoval(
            RowOptions.selection(context, arguments, only),
            columns,
            RowOptions.breakRecords(context, arguments)));
  }

  private static Magic marking(String name, Mark mark, String field) {
    return Magic.of(
            name,
            "Marks rows with a %1$s. To find them again, use `%%facet --type %1$s`, or `%2$s` in an expression."
                .formatted(name, field))
        .options(OFF)
        .options(RowName.OPTIONS)
        .options(Steps.FILTERED)
        .example("%" + name + " --where 'isBlank(cells.email.value)'")
        .does(
            (context, arguments) ->
                Steps.run(
                    context,
                    arguments,
                    new RowMarking(
                        RowOptions.selection(context, arguments, ""), mark, !arguments.has(OFF))));
  }
}
