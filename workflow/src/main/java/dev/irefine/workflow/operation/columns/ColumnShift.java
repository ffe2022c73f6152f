package dev.irefine.workflow.operation.columns;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Moves a column to an end of the table, or past one neighbour. OpenRefine has this from 3.10. */
public record ColumnShift(String column, Direction direction) implements Operation {
  @Override
  public String title() {
    return "move " + Operation.quote(column);
  }

  @Override
  public String description() {
    return title() + " " + direction.words;
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    return new ColumnMove(column, direction.target(grid.indexOf(column), grid.columns().size()))
        .apply(grid, evaluationContext);
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return Footprint.of(StepKind.REARRANGE_COLUMNS).moves(column).reads(Resource.name(column));
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new ColumnShift(names.getOrDefault(column, column), direction);
  }

  /**
   * After a swap the column may have other neighbours, so this becomes a move to a position. A move
   * to the front or the end stays one if the column still ends there.
   */
  @Override
  public Operation leaving(List<String> columns) {
    int index = columns.indexOf(column);
    boolean toAnEnd = direction == Direction.FIRST || direction == Direction.LAST;
    return toAnEnd && direction.target(index, columns.size()) == index
        ? this
        : new ColumnMove(column, index);
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(direction.op()).put("columnName", column);
  }

  @Override
  public boolean replaysInOpenRefine() {
    return false;
  }

  /** Where a column goes. */
  public enum Direction {
    FIRST("to the front"),
    LAST("to the end"),
    LEFT("to the left"),
    RIGHT("to the right");

    private final String words;

    Direction(String words) {
      this.words = words;
    }

    public String op() {
      return "core/column-move-" + name().toLowerCase(Locale.ROOT);
    }

    public ColumnShift read(JsonFields json) {
      return new ColumnShift(json.text("columnName"), this);
    }

    /** The new index of the column at {@code index}, in a table with that many columns. */
    public int target(int index, int columns) {
      return switch (this) {
        case FIRST -> 0;
        case LAST -> columns - 1;
        case LEFT -> Math.max(0, index - 1);
        case RIGHT -> Math.min(columns - 1, index + 1);
      };
    }
  }
}
