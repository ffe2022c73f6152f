package dev.irefine.workflow.operation.check;

import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.evaluation.GridExpression;
import dev.irefine.formats.spi.DeclaredType;
import dev.irefine.model.error.Words;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One thing that each row must meet. */
public sealed interface RowCheck {
  /** What is wrong with a row that fails, such as {@code amount is not a number}. */
  String fault();

  /** A sentence on what to do about such rows. */
  String remedy();

  /**
   * True in the rows that fail. It may be true outside {@code rows} too.
   *
   * @param rows the rows to check, for a check that compares them
   */
  ColumnVersion failing(GridState grid, RowSet rows, EvaluationContext evaluationContext);

  /** The columns that show why a row fails. */
  GridState evidence(GridState grid, EvaluationContext evaluationContext);

  private static ColumnVersion not(GridState grid, ColumnVersion mask) {
    return Masks.andNot(grid.engine(), grid.rows().everyRow(), mask);
  }

  record OfCell(String column, CellConstraint constraint) implements RowCheck {
    @Override
    public String fault() {
      return column + " " + constraint.fault();
    }

    @Override
    public String remedy() {
      boolean needsType =
          constraint instanceof CellConstraint.InRange
              || (constraint instanceof CellConstraint.OfType typed
                  && typed.type() != DeclaredType.TEXT);
      return needsType
          ? "Correct them. If they are still text, use %convert first."
          : "Correct them, or set them aside with %reject-unless.";
    }

    @Override
    public ColumnVersion failing(GridState grid, RowSet rows, EvaluationContext evaluationContext) {
      return not(grid, Masks.where(grid.engine(), grid.cells(column), constraint));
    }

    @Override
    public GridState evidence(GridState grid, EvaluationContext evaluationContext) {
      return grid.projecting(List.of(column));
    }
  }

  /** Of the rows that agree in some columns, all but the first fail. */
  record Unique(List<String> columns) implements RowCheck {
    @Override
    public String fault() {
      return "an earlier row has the same " + Words.list(columns);
    }

    @Override
    public String remedy() {
      return "Correct them, or remove them with %dedupe.";
    }

    @Override
    public ColumnVersion failing(GridState grid, RowSet rows, EvaluationContext evaluationContext) {
      return HashJoin.withinByValue(rows, columns.stream().map(grid::cells).toList())
          .repeats(grid.engine());
    }

    @Override
    public GridState evidence(GridState grid, EvaluationContext evaluationContext) {
      return grid.projecting(columns);
    }
  }

  /** A row's key must be in another project, unless the whole key is blank or white space. */
  record ForeignKey(List<String> columns, KeyReference target) implements RowCheck {
    @Override
    public String fault() {
      return "%s has no row with this %s".formatted(target.project(), Words.list(columns));
    }

    @Override
    public String remedy() {
      return "Correct them, or add their keys to " + target.project() + ".";
    }

    @Override
    public ColumnVersion failing(GridState grid, RowSet rows, EvaluationContext evaluationContext) {
      Engine engine = grid.engine();
      List<ColumnVersion> keys = columns.stream().map(grid::cells).toList();
      // Removed rows are looked up too, so the result stays right when a rewrite brings them back.
      RowSet stored = rows.stored();
      HashJoin matches = target.find(grid, stored, keys, evaluationContext);
      ColumnVersion filled = BlankRule.VISIBLE.inAny(stored, keys).live();
      return Masks.andNot(engine, filled, matches.atLeast(engine, 1));
    }

    @Override
    public GridState evidence(GridState grid, EvaluationContext evaluationContext) {
      return grid.projecting(columns);
    }
  }

  /** An expression must be true. A blank or an error is not. */
  record Condition(ColumnExpression condition) implements RowCheck {
    private static final int QUOTED_CHARACTERS = 80;

    @Override
    public String fault() {
      String code = StringUtils.normalizeSpace(condition.expression().code());
      return StringUtils.abbreviate(code, "…", QUOTED_CHARACTERS)
          + " is not true"
          + (condition.column().isEmpty() ? "" : " for " + condition.column());
    }

    @Override
    public String remedy() {
      return "Correct them, or leave them out of the check with --where.";
    }

    @Override
    public ColumnVersion failing(GridState grid, RowSet rows, EvaluationContext evaluationContext) {
      return not(grid, Masks.where(grid.engine(), results(grid, evaluationContext), new IsTrue()));
    }

    @Override
    public GridState evidence(GridState grid, EvaluationContext evaluationContext) {
      GridState read = condition.columns().isEmpty() ? grid : grid.projecting(condition.columns());
      return read.appending("result", results(grid, evaluationContext));
    }

    private ColumnVersion results(GridState grid, EvaluationContext evaluationContext) {
      condition.columns().forEach(grid::indexOf);
      return new GridExpression(condition.expression(), condition.column(), grid, evaluationContext)
          .values();
    }
  }

  /** A key in the engine's cache. */
  record IsTrue() implements Masks.CellTest {
    @Override
    public boolean passes(@Nullable Object cell) {
      return Boolean.TRUE.equals(cell);
    }
  }
}
