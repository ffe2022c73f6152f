package dev.irefine.engine.group;

import static java.util.stream.Collectors.groupingBy;

import dev.irefine.engine.rows.CanonicalKeys;
import dev.irefine.engine.rows.Grouping;
import dev.irefine.engine.rows.SingleBlock;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.text.Numbers;
import dev.irefine.model.vector.DictionaryEntries;
import dev.irefine.model.vector.Vector;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Aggregates with a column for each value of one more key, as in a spreadsheet's pivot table.
 *
 * @param labels the values of that key: in numerical order if all are numbers, and otherwise in
 *     alphabetical order. The empty label comes last
 * @param columns the other keys, and then for each label a column for each aggregate
 */
public record CrossTabulation(List<String> labels, List<ColumnVersion> columns) {
  /** The most columns of results. A task holds a block of every one. */
  public static final int MAX_COLUMNS = 1_000;

  /** Runs Spark jobs now. There must be at least one aggregate. */
  public static CrossTabulation of(
      RowSet rows, List<ColumnVersion> keys, Column column, List<Aggregate> aggregates) {
    var across =
        new Column(column.name(), CanonicalKeys.of(rows.engine(), List.of(column.cells())).get(0));
    List<String> labels = labels(rows, across, aggregates.size());
    List<ColumnVersion> cells =
        GroupBy.of(
            rows, Stream.concat(keys.stream(), Stream.of(across.cells())).toList(), aggregates);
    var spread = new Spread(labels, aggregates.stream().map(Aggregate::function).toList());
    Engine engine = rows.engine();
    RowSet filled = RowSet.of(engine, cells.get(0));
    // In a sparse table, one filled cell stands for many empty ones. Blocks then get fewer rows.
    long groups =
        RowSet.of(engine, GroupBy.of(filled, cells.subList(0, keys.size()), List.of()).get(0))
            .count();
    long growth = 1 + groups * labels.size() / (SingleBlock.MAX_BLOCKS * (filled.count() + 1));
    var reduction =
        new KeyReduction(engine, (int) Math.max(1, engine.settings().blockRows() / growth));
    List<ColumnVersion> inputs = Stream.concat(Stream.of(filled.live()), cells.stream()).toList();
    return new CrossTabulation(labels, reduction.run(inputs, keys.size(), spread));
  }

  private static List<String> labels(RowSet rows, Column across, int columnsEach) {
    GridState values =
        GridState.of(
            rows.engine(),
            List.of(across.name()),
            GroupBy.of(rows, List.of(across.cells()), List.of()));
    if (values.rows().count() * columnsEach > MAX_COLUMNS) {
      throw new Refusal(
          "make a column for each value",
          "\"%s\" has %s, which would make more than %s columns. Make it a key instead."
              .formatted(
                  across.name(),
                  Words.count(values.rows().count(), "different value"),
                  Words.number(MAX_COLUMNS)));
    }
    List<String> labels =
        Page.of(values, values.rows(), 0, MAX_COLUMNS).lines().stream()
            .map(line -> Cells.label(line.cells().get(0)))
            .toList();
    Comparator<String> order =
        labels.stream().allMatch(label -> label.isEmpty() || CellKind.number(label) != null)
            ? Comparator.comparing(CellKind::number, Comparator.nullsLast(Numbers::compare))
            : Collator.getInstance(Locale.US)::compare;
    return labels.stream()
        .sorted(Comparator.comparing(String::isEmpty).thenComparing(order))
        .toList();
  }

  /** Reads the labels and the aggregates of rows that have at most one row for a key and label. */
  private record Spread(List<String> labels, List<AggregateFunction> functions)
      implements KeyReduction.Reducer {
    @Override
    public int outputs() {
      return labels.size() * functions.size();
    }

    @Override
    public List<Vector> reduce(Grouping rows, List<Vector> columns) {
      String[] labelOfRow = DictionaryEntries.labels(columns.get(0));
      Map<String, List<Integer>> rowsOfLabel =
          IntStream.range(0, labelOfRow.length).boxed().collect(groupingBy(row -> labelOfRow[row]));
      var outputs = new ArrayList<Vector>();
      for (String label : labels) {
        var rowOfGroup = new int[rows.count()];
        Arrays.fill(rowOfGroup, Vector.NO_ROW);
        rowsOfLabel
            .getOrDefault(label, List.of())
            .forEach(row -> rowOfGroup[rows.groups()[row]] = row);
        for (int i = 0; i < functions.size(); i++) {
          Vector results = columns.get(1 + i).take(rowOfGroup);
          outputs.add(
              functions.get(i).counts()
                  ? DictionaryEntries.map(results, count -> count == null ? 0L : count)
                  : results);
        }
      }
      return outputs;
    }
  }
}
