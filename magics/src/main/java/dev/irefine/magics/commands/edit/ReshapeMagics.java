package dev.irefine.magics.commands.edit;

import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.workflow.operation.NewColumns;
import dev.irefine.workflow.operation.reshape.Columnization;
import dev.irefine.workflow.operation.reshape.ColumnsToRows;
import dev.irefine.workflow.operation.reshape.Denormalization;
import dev.irefine.workflow.operation.reshape.RowsToColumns;
import java.util.List;

/** The magics that give a table another shape. */
public final class ReshapeMagics {
  private static final Option KEY =
      Option.of(
          "--key NAME",
          "the name of the new column that holds the old column names. The default is " + "`key`");
  private static final Option VALUE =
      Option.of(
          "--value NAME",
          "the name of the new column that holds the cells. The default is `value`");
  private static final Option INTO =
      Option.of("--into NAME", "make only one new column, with this name, to hold the cells");
  private static final Option PREFIX =
      Option.of(
          "--prefix SEPARATOR",
          "with `--into`: start each cell with its old column's name, followed by this "
              + "separator");
  private static final Option KEEP_BLANKS =
      Option.of("--keep-blanks", "make a row for each blank cell too");
  private static final Option FILL_DOWN =
      Option.of("--fill-down", "repeat the values of the other columns in every new row");
  private static final Option NOTE =
      Option.of(
          "--note COLUMN",
          "a column of notes about the values. Each new column gets a second one, with "
              + "its notes");

  public static final List<Magic> ALL =
      List.of(
          Magic.of(
                  "columns-to-rows COLUMN [COLUMN]",
                  "Turns columns into rows: each cell gets a row of its own. It takes the columns"
                      + " from the first one that you name to the second. If you name only one, it goes"
                      + " on to the last column.")
              .options(KEY, VALUE, INTO, PREFIX, KEEP_BLANKS, FILL_DOWN, Steps.LABEL)
              .example("%columns-to-rows city locale --key field --value text --fill-down")
              .does(ReshapeMagics::columnsToRows),
          Magic.of(
                  "rows-to-columns COLUMN N",
                  "Turns rows into columns. It takes the cells of a column N at a time, and puts "
                      + "each group side by side in N new columns.")
              .options(Steps.LABEL)
              .example("%rows-to-columns email 2")
              .does(
                  (context, arguments) ->
                      Steps.run(
                          context,
                          arguments,
                          new RowsToColumns(
                              arguments.operand(0),
                              (int)
                                  arguments.number("N", arguments.operand(1), 1, NewColumns.MAX)))),
          Magic.of(
                  "columnize COLUMN COLUMN",
                  "Turns a column of names and a column of values into one column for each name. "
                      + "Name those two columns in that order. Rows that are equal in all other columns"
                      + " become one row. If two values belong in the same cell, the second goes into "
                      + "the row below.")
              .options(NOTE, Steps.LABEL)
              .example("%columnize status amount")
              .does(
                  (context, arguments) ->
                      Steps.run(
                          context,
                          arguments,
                          new Columnization(
                              arguments.operand(0),
                              arguments.operand(1),
                              arguments.text(NOTE).orElse("")))),
          Magic.of(
                  "denormalize",
                  "Copies the first cell of each record into the other rows of that record.")
              .options(Steps.LABEL)
              .example("%split-cells locale --separator _\n%denormalize")
              .does((context, arguments) -> Steps.run(context, arguments, new Denormalization())));

  private ReshapeMagics() {}

  private static void columnsToRows(MagicContext context, Arguments arguments) {
    String first = arguments.operand(0);
    int count = -1;
    if (arguments.operands().size() == 2) {
      count = context.grid().indexOf(arguments.operand(1)) - context.grid().indexOf(first) + 1;
      if (count < 1) {
        throw arguments.misuse(
            "\""
                + arguments.operand(1)
                + "\" comes before \""
                + first
                + "\". Name the left one first.");
      }
    }
    Steps.run(
        context,
        arguments,
        new ColumnsToRows(
            first, count, target(arguments), arguments.has(KEEP_BLANKS), arguments.has(FILL_DOWN)));
  }

  private static ColumnsToRows.Target target(Arguments arguments) {
    if (!arguments.has(INTO) && !arguments.has(PREFIX)) {
      return new ColumnsToRows.Paired(
          arguments.text(KEY).orElse("key"), arguments.text(VALUE).orElse("value"));
    } else if (arguments.has(KEY) || arguments.has(VALUE)) {
      throw arguments.misuse(
          "--into and --prefix make one column, and --key and --value make two. Choose one way.");
    } else if (arguments.has(KEEP_BLANKS) && !arguments.has(PREFIX)) {
      throw arguments.misuse(
          "with --into, a blank cell would give an empty row. Add --prefix, or leave --keep-blanks out.");
    }
    return new ColumnsToRows.Combined(
        arguments.required(INTO), arguments.text(PREFIX).orElse(null));
  }
}
