package dev.irefine.workflow.operation.duplicates;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.group.Aggregate;
import dev.irefine.engine.group.AggregateFunction;
import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a merge chooses a column's value from those of a group.
 *
 * @param by for the rule {@code newest}, the column of dates; the function is then {@code MAX}
 */
public record MergeRule(String column, AggregateFunction function, @Nullable String by) {
  /** The functions that make a value of the column's own kind. */
  public static final List<AggregateFunction> FUNCTIONS =
      List.of(
          AggregateFunction.COMMONEST,
          AggregateFunction.LONGEST,
          AggregateFunction.FIRST,
          AggregateFunction.LAST,
          AggregateFunction.MIN,
          AggregateFunction.MAX,
          AggregateFunction.SUM,
          AggregateFunction.JOIN);

  /** These check their cells, and refuse an error among them. */
  private static final Set<AggregateFunction> CALCULATED =
      EnumSet.of(AggregateFunction.MIN, AggregateFunction.MAX, AggregateFunction.SUM);

  private static final String NEWEST = "newest";

  public static MergeRule newest(String column, String by) {
    return new MergeRule(column, AggregateFunction.MAX, by);
  }

  static MergeRule read(JsonFields json) {
    String column = json.text("columnName");
    return json.text("rule").equals(NEWEST)
        ? newest(column, json.text("byColumnName"))
        : new MergeRule(
            column,
            json.choice("rule", FUNCTIONS, AggregateFunction::keyword, AggregateFunction.COMMONEST),
            null);
  }

  public String keyword() {
    return by == null ? function.keyword() : NEWEST;
  }

  ObjectNode toJson() {
    ObjectNode json = JsonFields.object().put("columnName", column).put("rule", keyword());
    return by == null ? json : json.put("byColumnName", by);
  }

  MergeRule rename(Map<String, String> names) {
    return new MergeRule(
        names.getOrDefault(column, column),
        function,
        by == null ? null : names.getOrDefault(by, by));
  }

  /** What to compute for each group of {@code rows}, which have the same {@code ids}. */
  Aggregate aggregate(GridState grid, RowSet rows, ColumnVersion ids) {
    Engine engine = grid.engine();
    ColumnVersion cells = grid.cells(column);
    if (by == null && CALCULATED.contains(function)) {
      return Aggregate.of(function, new Column(column, cells));
    }
    // White space or an error must not win over another row's value.
    RowSet wanted = BlankRule.VISIBLE_DATA.in(grid.rows().stored(), cells);
    if (function == AggregateFunction.JOIN) {
      wanted = wanted.remove(HashJoin.withinByValue(rows, List.of(ids, cells)).repeats(engine));
    }
    Column values = only(wanted, column, grid);
    if (by == null) {
      return Aggregate.of(function, values);
    }
    Column dates = only(BlankRule.VISIBLE.in(grid.rows().stored(), grid.cells(by)), by, grid);
    requireOrder(grid, rows, dates);
    return Aggregate.atMax(values, dates);
  }

  private static Column only(RowSet rows, String column, GridState grid) {
    List<ColumnVersion> inputs = List.of(rows.live(), grid.cells(column));
    return new Column(column, grid.engine().derive(new OnlyWhere(), inputs).get(0));
  }

  /** Text such as 31/01/2024 would be ordered by its day, and give a wrong value unnoticed. */
  private static void requireOrder(GridState grid, RowSet rows, Column by) {
    RowSet unordered = rows.keep(Masks.where(grid.engine(), by.cells(), new Unordered()));
    if (unordered.count() > 0) {
      throw new Refusal(
          "tell which row is newest",
          "\"%s\" holds text in row %s that is not a date such as 2024-01-31. Turn the column into dates first."
              .formatted(by.name(), Words.number(Page.firstRowNumber(grid, unordered))));
    }
  }

  private record Unordered() implements Masks.CellTest {
    private static final Pattern YEAR_FIRST =
        Pattern.compile("\\d{4}(-\\d\\d(-\\d\\d([T ]\\d\\d:.*)?)?)?");

    @Override
    public boolean passes(@Nullable Object cell) {
      return cell instanceof String text && !YEAR_FIRST.matcher(text).matches();
    }
  }

  /** The cells in the rows of a mask, and null in the others. */
  private record OnlyWhere() implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      BitSet wanted = BitVector.copyTrueRows(block.input(0));
      var rows = new int[block.input(0).size()];
      Arrays.setAll(rows, row -> wanted.get(row) ? row : Vector.NO_ROW);
      return List.of(block.input(1).take(rows));
    }
  }
}
