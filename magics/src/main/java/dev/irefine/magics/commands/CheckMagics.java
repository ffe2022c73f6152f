package dev.irefine.magics.commands;

import dev.irefine.analysis.facet.Scale;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.evaluation.GridExpression;
import dev.irefine.expressions.grel.Dependencies;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.magics.commands.common.Expressions;
import dev.irefine.magics.commands.common.Range;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.StalenessCheck;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.run.Waiting;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Signature.Body;
import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.TableView;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code %assert} and {@code %strict}, which stop a batch run before it exports a bad table. */
final class CheckMagics {
  private static final int ROWS_SHOWN = 10;

  private static final Option ROWS =
      Option.of(
          "--rows A..B",
          "check the number of rows: `100` means exactly 100, `1..` at least one, and "
              + "`10..20` from 10 to 20");
  private static final Option UNIQUE =
      Option.of(
          "--unique COLUMN...", "check that no two rows have the same values in these columns");

  static final List<Magic> ALL =
      List.of(
          Magic.of(
                  "assert [COLUMN]",
                  "Checks that an expression is true in every row. If it is not, the notebook "
                      + "cell fails and shows the rows at fault. In the expression, `value` is the cell"
                      + " in COLUMN.")
              .options(ROWS, UNIQUE, RowOptions.SELECTED, RowOptions.WHERE, RowOptions.MODE)
              .taking(Body.OPTIONAL_EXPRESSION)
              .example("%assert --rows 1.. = isNonBlank(cells.id.value)")
              .doesReadOnly(CheckMagics::check)
              .keptInBatchJobs(),
          Magic.of(
                  "strict [on|off]",
                  "Treats every warning from here on as an error, so that a notebook stops at the"
                      + " first sign of trouble.")
              .example("%strict")
              .does(CheckMagics::strict)
              .keptInBatchJobs()
              .waiting(Waiting.FOR_NOTHING));

  private CheckMagics() {}

  private static void check(MagicContext context, Arguments arguments) {
    String column = arguments.operands().isEmpty() ? "" : arguments.operand(0);
    String code = arguments.body();
    if (code == null && !column.isEmpty()) {
      throw arguments.misuse(
          "you named a column but gave no expression. Add one, as in %assert id = value >" + " 0.");
    } else if (code == null && !arguments.has(ROWS) && !arguments.has(UNIQUE)) {
      throw arguments.misuse("it has nothing to check. Give an expression, --rows or --unique.");
    }
    GridState grid = context.grid();
    RowSet rows =
        RowOptions.selection(context, arguments, column)
            .rows(grid, context.workspace().evaluationContext());
    StalenessCheck.warn(context);
    arguments.text(ROWS).ifPresent(range -> checkCount(arguments, range, rows.count()));
    if (arguments.has(UNIQUE)) {
      checkUnique(grid, rows, arguments.texts(UNIQUE));
    }
    if (code != null) {
      Expression condition = Expressions.read(context, code);
      if (column.isEmpty() && condition.dependencies().reads(Dependencies.Aspect.OWN_CELL)) {
        throw arguments.misuse("it has no column for value to read. Write %assert COLUMN = …");
      }
      checkEach(context, rows, new ColumnExpression(column, condition));
    }
    context.show(
        Message.of("The check holds in " + Words.count(rows.count(), "row"))
            .noting(RowOptions.unusedSelection(context, arguments)));
  }

  private static void checkCount(Arguments arguments, String text, long count) {
    Range range =
        Range.parse(arguments, text.contains("..") ? text : text + ".." + text, Scale.NUMBERS);
    if (range.from() <= 0 && Double.isInfinite(range.to())) {
      throw arguments.misuse("every table has " + text + " rows. Give a bound, as in --rows 1..");
    } else if (count < range.from() || count > range.to()) {
      throw new Refusal(
          "pass the check",
          "it expects "
              + text
              + " rows, and finds "
              + Words.number(count)
              + ". Check the input, and the steps that add or remove rows.");
    }
  }

  private static void checkUnique(GridState grid, RowSet rows, List<String> columns) {
    HashJoin equal = HashJoin.within(rows, columns.stream().map(grid::cells).toList());
    RowSet repeats = rows.keep(equal.repeats(grid.engine()));
    failIfAny(
        grid.projecting(columns),
        repeats,
        "an earlier row has the same " + Words.list(columns),
        "Correct them, or remove them with %dedupe.");
  }

  private static void checkEach(MagicContext context, RowSet rows, ColumnExpression condition) {
    GridState grid = context.grid();
    List<String> read = condition.columns();
    read.forEach(grid::indexOf);
    ColumnVersion results =
        new GridExpression(
                condition.expression(),
                condition.column(),
                grid,
                context.workspace().evaluationContext())
            .values();
    GridState shown = read.isEmpty() ? grid : grid.projecting(read);
    String heading = "result";
    while (shown.has(heading)) {
      heading += "'";
    }
    failIfAny(
        shown.inserting(shown.columns().size(), new Column(heading, results)),
        rows.remove(Masks.where(grid.engine(), results, Truth.TRUE)),
        CellView.abridge(condition.expression().code().replaceAll("\\s+", " "), 80)
            + " is not true",
        "Correct them, or leave them out of the check with --where.");
  }

  /**
   * Fails if any row does. The rows go into the message, because a failed cell shows only its
   * error.
   */
  private static void failIfAny(GridState shown, RowSet failing, String fault, String remedy) {
    if (failing.count() > 0) {
      throw new Refusal(
          "pass the check",
          "in "
              + Words.count(failing.count(), "row")
              + ", "
              + fault
              + ". "
              + remedy
              + "\n"
              + TableView.of(shown, failing, 0, ROWS_SHOWN).under(Message.of("")).text());
    }
  }

  private static void strict(MagicContext context, Arguments arguments) {
    boolean on =
        arguments.operands().isEmpty()
            || arguments.choice("it", arguments.operand(0), Switch.class) == Switch.ON;
    context.update(context.workspace().withStrict(on));
    context.show(Message.of(on ? "Warnings are errors from here on" : "Warnings are only shown"));
  }

  private enum Switch {
    ON,
    OFF
  }

  private enum Truth implements Masks.CellTest {
    TRUE;

    @Override
    public boolean passes(@Nullable Object cell) {
      return Boolean.TRUE.equals(cell);
    }
  }
}
