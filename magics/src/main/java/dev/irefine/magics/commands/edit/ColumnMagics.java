package dev.irefine.magics.commands.edit;

import dev.irefine.engine.state.GridState;
import dev.irefine.magics.commands.common.ColumnPlacement;
import dev.irefine.magics.commands.common.Expressions;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Signature.Body;
import dev.irefine.workflow.operation.OnError;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.columns.ColumnAddition;
import dev.irefine.workflow.operation.columns.ColumnMove;
import dev.irefine.workflow.operation.columns.ColumnRemoval;
import dev.irefine.workflow.operation.columns.ColumnRename;
import dev.irefine.workflow.operation.columns.ColumnReorder;
import dev.irefine.workflow.operation.columns.ColumnShift;
import java.util.ArrayList;
import java.util.List;

/** The magics that add, rename, remove and move columns. */
public final class ColumnMagics {
  private static final Option FROM =
      Option.of(
          "--from COLUMN",
          "the column that `value` stands for in the expression. The new column goes "
              + "right after it");
  private static final Option BEFORE =
      Option.of("--before COLUMN", "put the column just before this one");
  private static final Option AFTER =
      Option.of("--after COLUMN", "put the column just after this one");
  private static final Option KEEP_REST =
      Option.of("--keep-rest", "keep the columns that you did not name, after those that you did");

  public static final List<Magic> ALL =
      List.of(
          Magic.of(
                  "add-column NAME",
                  "Adds a column, and fills it with the results of an expression. Where the "
                      + "expression fails, the cell is left blank.")
              .options(FROM, ColumnPlacement.POSITION, CellMagics.ON_ERROR)
              .options(Steps.FILTERED)
              .taking(Body.EXPRESSION)
              .example("%add-column domain --from email = value.split(\"@\")[1]")
              .does(ColumnMagics::add),
          ByExampleMagic.MAGIC,
          Magic.of("rename OLD NEW", "Renames a column. Its open facets take the new name too.")
              .options(Steps.LABEL)
              .example("%rename city town")
              .does(
                  (context, arguments) ->
                      Steps.runIgnoringSelection(
                          context,
                          arguments,
                          new ColumnRename(arguments.operand(0), arguments.operand(1)))),
          Magic.of(
                  "remove-columns COLUMN...",
                  "Removes columns. Each column that you name becomes one step.")
              .options(Steps.LABEL)
              .example("%remove-columns email")
              .does(
                  (context, arguments) ->
                      Steps.run(
                          context,
                          arguments,
                          arguments.operandTexts().stream()
                              .<Operation>map(ColumnRemoval::new)
                              .toList())),
          Magic.of(
                  "move-column COLUMN [POSITION]",
                  "Moves a column. POSITION is a number, starting at 1, or one of `first`, "
                      + "`last`, `left` and `right`.")
              .options(BEFORE, AFTER, Steps.LABEL)
              .example("%move-column status first")
              .does(ColumnMagics::move),
          Magic.of(
                  "reorder-columns COLUMN...",
                  "Puts the columns that you name in that order. It removes all other columns, as"
                      + " OpenRefine does, unless you add `--keep-rest`.")
              .options(KEEP_REST, Steps.LABEL)
              .example("%reorder-columns city id --keep-rest")
              .does(ColumnMagics::reorder));

  private ColumnMagics() {}

  private static void add(MagicContext context, Arguments arguments) {
    String base = arguments.required(FROM);
    int index = ColumnPlacement.indexOfNew(context, arguments, base);
    Steps.run(
        context,
        arguments,
        new ColumnAddition(
            RowOptions.selection(context, arguments, base),
            base,
            arguments.operand(0),
            index,
            Expressions.read(context, arguments.requiredBody()),
            arguments.choice(CellMagics.ON_ERROR, OnError.class).orElse(OnError.BLANK)));
  }

  private static void move(MagicContext context, Arguments arguments) {
    String column = arguments.operand(0);
    if (arguments.operands().size() + arguments.words(BEFORE).size() + arguments.words(AFTER).size()
        != 2) {
      throw arguments.misuse("it needs one of a position, --before and --after.");
    }
    GridState grid = context.grid();
    int now = grid.indexOf(column);
    int last = grid.columns().size() - 1;
    int index;
    if (arguments.operands().size() == 1) {
      int neighbour = grid.indexOf(arguments.required(arguments.has(BEFORE) ? BEFORE : AFTER));
      int gap = arguments.has(BEFORE) ? neighbour : neighbour + 1;
      index = gap > now ? gap - 1 : gap;
    } else {
      index =
          switch (arguments.operand(1)) {
            case "first", "last", "left", "right" ->
                arguments
                    .choice("POSITION", arguments.operand(1), ColumnShift.Direction.class)
                    .target(now, last + 1);
            default -> (int) arguments.number("POSITION", arguments.operand(1), 1, last + 1L) - 1;
          };
    }
    Steps.runIgnoringSelection(context, arguments, new ColumnMove(column, index));
  }

  private static void reorder(MagicContext context, Arguments arguments) {
    var columns = new ArrayList<>(arguments.operandTexts());
    if (arguments.has(KEEP_REST)) {
      columns.addAll(
          context.grid().names().stream().filter(name -> !columns.contains(name)).toList());
    }
    Steps.run(context, arguments, new ColumnReorder(columns, /* pure= */ false));
  }
}
