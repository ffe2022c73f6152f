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
      Option.of("--key NAME", "the new column for their names; `key` if not given");
  private static final Option VALUE =
      Option.of("--value NAME", "the new column for their cells; `value` if not given");
  private static final Option INTO =
      Option.of("--into NAME", "make just this column, for their cells");
  private static final Option PREFIX =
      Option.of(
          "--prefix SEPARATOR", "with `--into`, start each cell with its column's name and this");
  private static final Option KEEP_BLANKS =
      Option.of("--keep-blanks", "give a row to a blank cell too");
  private static final Option FILL_DOWN =
      Option.of("--fill-down", "repeat the other columns in every new row");
  private static final Option NOTE =
      Option.of(
          "--note COLUMN", "set this column's cells beside the values, in columns of their own");

  public static final List<Magic> ALL =
      List.of(
          Magic.of(
                  "columns-to-rows COLUMN [COLUMN]",
                  "Makes a row of each cell in the columns from the first one named to the second, or to the end.")
              .options(KEY, VALUE, INTO, PREFIX, KEEP_BLANKS, FILL_DOWN, Steps.LABEL)
              .example("%columns-to-rows city locale --key field --value text --fill-down")
              .does(ReshapeMagics::columnsToRows),
          Magic.of(
                  "rows-to-columns COLUMN N",
                  "Sets every N cells of a column side by side in N new columns.")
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
                  "Makes a column of each distinct key in the first column, and fills it from the second. Rows that agree in all other columns become one, and a second value for a cell goes into the row below.")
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
                  "Copies each record's key, its first cell, into the record's other rows.")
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
                + "\" stands before \""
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
