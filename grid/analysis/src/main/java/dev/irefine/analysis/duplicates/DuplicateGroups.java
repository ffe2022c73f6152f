package dev.irefine.analysis.duplicates;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import java.util.List;
import java.util.Map;

/** The groups of duplicates that a model and some verdicts give in a table. */
public final class DuplicateGroups {
  private final GridState grid;
  private final MatchModel model;
  private final ComparedTable table;
  private final List<String> unknownNames;
  private final List<ColumnVersion> decisions;
  private final ColumnVersion ids;

  /** Runs the shuffles now, unless their results are cached. */
  public DuplicateGroups(GridState grid, MatchModel model, Verdicts verdicts) {
    this.grid = grid;
    this.model = model;
    var judged = new JudgedRows(grid, verdicts);
    table = ComparedTable.of(grid, model.compared(), judged.names());
    Map<String, Long> indexes = judged.indexes(table);
    unknownNames =
        verdicts.all().stream()
            .flatMap(one -> one.names().stream())
            .filter(name -> !indexes.containsKey(name))
            .distinct()
            .toList();
    List<RowPair> pairs = judged.pairs(indexes);
    ColumnVersion components = ConnectedComponents.of(table, Blocking.links(table, model), pairs);
    List<ColumnVersion> outputs =
        grid.engine()
            .exchange(
                new ComponentExchange(table.format(), model, table.size(), pairs, table.buckets(1)),
                table.with(List.of(grid.rows().live(), components)));
    ids = GroupIds.of(table, grid.rows(), outputs.subList(0, Links.WIDTH));
    decisions = outputs.subList(Links.WIDTH, outputs.size());
  }

  /**
   * For each row, the number of the first row of its group. A row with no duplicate has its own.
   */
  public ColumnVersion ids() {
    return ids;
  }

  /** The rows that verdicts name, but that the table does not have. */
  public List<String> unknownNames() {
    return unknownNames;
  }

  public PairReview review() {
    return new PairReview(grid, table, model, decisions);
  }
}
