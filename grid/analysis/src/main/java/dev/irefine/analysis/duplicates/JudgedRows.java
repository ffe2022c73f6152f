package dev.irefine.analysis.duplicates;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import dev.irefine.engine.rows.RowFunction;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockQuery;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.vector.NumberVector;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds the rows that verdicts name. */
final class JudgedRows {
  private final Verdicts verdicts;
  private final List<ColumnVersion> names;

  JudgedRows(GridState grid, Verdicts verdicts) {
    this.verdicts = verdicts;
    Set<String> wanted =
        verdicts.all().stream().flatMap(one -> one.names().stream()).collect(toSet());
    names =
        wanted.isEmpty()
            ? List.of()
            : List.of(
                new Naming(wanted)
                    .over(grid.engine(), verdicts.by().stream().map(grid::cells).toList()));
    requireConsistent();
  }

  /** A column with the name of each judged row, or no column if there are no verdicts. */
  List<ColumnVersion> names() {
    return names;
  }

  /** The index of each name that some row has. */
  Map<String, Long> indexes(ComparedTable table) {
    var indexes = new HashMap<String, Long>();
    if (!names.isEmpty()) {
      table.engine().query(new Find(), List.of(table.versions().get(0), names.get(0))).stream()
          .flatMap(List::stream)
          .forEach(
              found -> {
                if (indexes.put(found.name, found.index) != null) {
                  throw ambiguous(found.name);
                }
              });
    }
    return indexes;
  }

  /** The verdicts whose rows were both found. */
  List<RowPair> pairs(Map<String, Long> indexes) {
    return verdicts.all().stream()
        .filter(one -> indexes.keySet().containsAll(one.names()))
        .map(
            one ->
                new RowPair(
                    requireNonNull(indexes.get(one.row())),
                    requireNonNull(indexes.get(one.otherRow())),
                    one.isSame() ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY))
        .toList();
  }

  private void requireConsistent() {
    MutableGraph<String> same = GraphBuilder.undirected().allowsSelfLoops(true).build();
    verdicts.all().forEach(one -> one.names().forEach(same::addNode));
    verdicts.all().stream()
        .filter(Verdicts.Verdict::isSame)
        .forEach(one -> same.putEdge(one.row(), one.otherRow()));
    for (Verdicts.Verdict one : verdicts.all()) {
      if (one.row().equals(one.otherRow())) {
        throw refusal("a verdict names \"%s\" twice. Name two rows.".formatted(one.row()));
      } else if (!one.isSame() && Graphs.reachableNodes(same, one.row()).contains(one.otherRow())) {
        throw refusal(
            "\"%s\" and \"%s\" are judged different, but other verdicts make them the same. Change one of the verdicts."
                .formatted(one.row(), one.otherRow()));
      }
    }
  }

  private static Refusal ambiguous(String name) {
    return refusal(
        "several rows that differ are named \"%s\". Give --by columns that tell them apart."
            .formatted(name));
  }

  private static Refusal refusal(String reason) {
    return new Refusal("follow the verdicts", reason);
  }

  private record Naming(Set<String> wanted) implements RowFunction {
    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      String name = Verdicts.nameOf(cells);
      return wanted.contains(name) ? name : null;
    }
  }

  private record Found(String name, long index) implements Serializable {}

  private record Find() implements BlockQuery<List<Found>> {
    @Override
    public List<Found> answer(Block block) {
      long[] indexes = NumberVector.longsOf(block.input(0));
      var found = new TreeMap<String, Found>();
      for (int row = 0; row < indexes.length; row++) {
        if (indexes[row] != RowFormat.ABSENT
            && block.input(1).get(row) instanceof String name
            && found.put(name, new Found(name, indexes[row])) != null) {
          throw ambiguous(name);
        }
      }
      return List.copyOf(found.values());
    }
  }
}
