package dev.irefine.magics.commands.explore;

import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.evaluation.ConstantEvaluator;
import dev.irefine.expressions.evaluation.GridExpression;
import dev.irefine.expressions.grel.Dependencies.Aspect;
import dev.irefine.expressions.grel.EvaluationResults;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.magics.commands.common.Expressions;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.TableView;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Previews an expression on the first selected rows, next to the cells that it reads. */
public final class Previews {
  private Previews() {}

  /** Runs a cell that has no magic. */
  public static void bare(MagicContext context, String code) {
    Expression expression = Expressions.read(context, code);
    if (ConstantEvaluator.accepts(expression)) {
      Object result =
          ConstantEvaluator.evaluate(expression, context.workspace().evaluationContext());
      if (result instanceof CellError error) {
        throw new Refusal(
            "evaluate the expression",
            error.message() + ". %help FUNCTION shows what a function takes.");
      }
      context.output().result(EvaluationResults.describe(result));
    } else if (expression.dependencies().reads(Aspect.OWN_CELL)) {
      throw new Refusal(
          "evaluate the expression",
          "it has no column for value to read. Put %%preview COLUMN above it, or name one, as in cells.city.value.");
    } else {
      show(context, "", expression, TableView.PAGE_ROWS);
    }
  }

  static void onColumn(MagicContext context, String column, String code, int rows) {
    show(context, column, Expressions.read(context, code), rows);
  }

  private static void show(MagicContext context, String column, Expression expression, int rows) {
    GridState grid = context.grid();
    List<String> read = new ColumnExpression(column, expression).columns();
    RowSet matching = context.matching();
    TableView inputs = TableView.of(grid.projecting(read), matching, 0, rows);
    List<@Nullable Object> results =
        new GridExpression(expression, column, grid, context.workspace().evaluationContext())
            .preview(matching, rows);
    var lines = new ArrayList<Page.Line>();
    var marks = new ArrayList<TableView.Mark>();
    for (Page.Line line : inputs.page().lines()) {
      var cells = new ArrayList<>(line.cells());
      cells.add(results.get(lines.size()));
      if (!column.isEmpty() && !Objects.equals(cells.get(0), cells.get(read.size()))) {
        marks.add(new TableView.Mark(lines.size(), read.size(), null));
      }
      lines.add(new Page.Line(line.index(), cells, line.starred(), line.flagged()));
    }
    String heading = CellView.abridge(expression.code().replaceAll("\\s+", " "), 60);
    var page = new Page(Stream.concat(read.stream(), Stream.of(heading)).toList(), lines);
    String footer =
        "A preview on "
            + lines.size()
            + " of "
            + Words.count(inputs.matching(), "row")
            + ". Nothing has changed.";
    context.show(
        Message.of(""),
        new TableView(page, inputs.total(), inputs.matching(), 0, footer, marks)::under);
  }
}
