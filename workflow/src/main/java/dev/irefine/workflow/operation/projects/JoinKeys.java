package dev.irefine.workflow.operation.projects;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The columns by which rows are matched with those of another project. Two rows match if every key
 * has the same label or number in both. A key that is blank, only white space or an error matches
 * nothing.
 *
 * @param theirs the other project's column for each of {@code mine}
 */
public record JoinKeys(List<String> mine, List<String> theirs) {
  private static final int EXAMPLES = 3;
  private static final int ROWS_SEARCHED = 100;

  public static JoinKeys read(JsonFields json) {
    if (!json.has("columnNames")) {
      return new JoinKeys(List.of(json.text("columnName")), List.of(json.text("keyColumnName")));
    }
    var keys = new JoinKeys(json.texts("columnNames"), json.texts("keyColumnNames"));
    if (keys.mine.isEmpty()) {
      throw json.wrong("columnNames", "a list of one or more columns");
    } else if (keys.theirs.size() != keys.mine.size()) {
      throw json.wrong("keyColumnNames", "a list of " + Words.count(keys.mine.size(), "column"));
    }
    return keys;
  }

  /** Adds its fields to an operation's JSON. */
  public ObjectNode addTo(ObjectNode json) {
    if (mine.size() == 1) {
      return json.put("columnName", mine.get(0)).put("keyColumnName", theirs.get(0));
    }
    json.set("columnNames", JsonFields.array(mine));
    return json.set("keyColumnNames", JsonFields.array(theirs));
  }

  /** The position just after the last of the keys among some columns. */
  public int indexAfter(List<String> columns) {
    return 1 + mine.stream().mapToInt(columns::indexOf).max().orElseThrow();
  }

  public JoinKeys rename(Map<String, String> names) {
    return new JoinKeys(mine.stream().map(name -> names.getOrDefault(name, name)).toList(), theirs);
  }

  /**
   * The keys of some rows of this project, and those of the other project.
   *
   * @param lenient whether to compare their labels alone, even those of white space
   */
  Sides sides(GridState grid, RowSet rows, String project, GridState other, boolean lenient) {
    List<ColumnVersion> left = mine.stream().map(grid::cells).toList();
    List<ColumnVersion> right = OtherProject.cells(project, other, theirs);
    if (lenient) {
      return new Sides(HashJoin.Side.keyed(rows, left), HashJoin.Side.keyed(other.rows(), right));
    }
    var own = new HashJoin.Side(rows, left);
    var opposite = new HashJoin.Side(other.rows(), right);
    return new Sides(own.byValue(opposite), opposite.byValue(own));
  }

  /** For a fuzzy match, in which only the first key must be filled. */
  HashJoin.Side myNames(GridState grid, RowSet rows) {
    return named(rows, mine.stream().map(grid::cells).toList());
  }

  HashJoin.Side theirNames(String project, GridState other) {
    return named(other.rows(), OtherProject.cells(project, other, theirs));
  }

  private static HashJoin.Side named(RowSet rows, List<ColumnVersion> keys) {
    return new HashJoin.Side(BlankRule.DATA.in(rows, keys.get(0)), keys);
  }

  /** The other project with only its keys and some more columns. */
  public GridState keysAnd(List<String> more, GridState other) {
    return other.projecting(Stream.concat(theirs.stream(), more.stream()).distinct().toList());
  }

  /**
   * The first few different keys of some rows, as in {@code "Paris" + "2024" and "Rome" + "2023"}.
   */
  public static String examples(GridState grid, List<String> keys, RowSet rows) {
    GridState shown = grid.projecting(keys.stream().distinct().toList());
    return Words.list(
        Page.of(shown, rows, 0, ROWS_SEARCHED).lines().stream()
            .map(
                line ->
                    line.cells().stream()
                        .map(cell -> '"' + StringUtils.abbreviate(Cells.label(cell), 40) + '"')
                        .collect(joining(" + ")))
            .distinct()
            .limit(EXAMPLES)
            .toList());
  }

  /** A sentence on the rows whose keys match {@code what}, such as {@code no row of offices}. */
  public String matching(String what, GridState grid, RowSet rows) {
    return "In %s the key matches %s, such as %s."
        .formatted(Words.count(rows.count(), "row"), what, examples(grid, mine, rows));
  }

  @Override
  public String toString() {
    return Words.list(mine.stream().map(Operation::quote).toList());
  }

  record Sides(HashJoin.Side mine, HashJoin.Side theirs) {}
}
