package dev.irefine.analysis.duplicates;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Comparators;
import com.google.common.primitives.Longs;
import dev.irefine.engine.rows.RowAddress;
import dev.irefine.engine.rows.ShuffleBlocks;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockQuery;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Page;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists and explains the pairs on which the groups were decided. */
public final class PairReview {
  /** A pair is doubtful if its probability is between 5% and 95%. */
  private static final double DOUBTFUL = Scorer.log2(19);

  private final GridState grid;
  private final ComparedTable table;
  private final Scorer scorer;
  private final List<String> names;
  private final List<ColumnVersion> decisions;

  PairReview(GridState grid, ComparedTable table, MatchModel model, List<ColumnVersion> decisions) {
    this.grid = grid;
    this.table = table;
    this.scorer = new Scorer(model, table.size());
    this.names = model.names();
    this.decisions = decisions;
  }

  public long doubtful() {
    return grid
        .engine()
        .query(
            block -> pairs(block).filter(pair -> Math.abs(pair.weight()) < DOUBTFUL).count(),
            decisions)
        .stream()
        .mapToLong(count -> count)
        .sum();
  }

  /** The pairs that have no verdict, from the most doubtful on. */
  public List<ExplainedPair> mostDoubtful(int limit) {
    return explain(select(pair -> Double.isFinite(pair.weight()), limit));
  }

  /** The pairs that a row is in. An exact copy has none: see {@link #original}. */
  public List<ExplainedPair> of(long index, int limit) {
    return explain(select(pair -> pair.first() == index || pair.second() == index, limit));
  }

  private List<RowPair> select(PairTest test, int limit) {
    List<List<RowPair>> found =
        grid.engine().query(block -> first(pairs(block).filter(test), limit), decisions);
    return first(found.stream().flatMap(List::stream), limit);
  }

  private static List<RowPair> first(Stream<RowPair> pairs, int limit) {
    return pairs.collect(Comparators.least(limit, RowPair.MOST_DOUBTFUL_FIRST));
  }

  private static Stream<RowPair> pairs(Block block) {
    Stream.Builder<RowPair> pairs = Stream.builder();
    Links.forEach(
        block.inputs(),
        (a, b, weight) -> pairs.add(new RowPair(Math.min(a, b), Math.max(a, b), weight)));
    return pairs.build();
  }

  /** The index of the first row that equals this one in every compared column. */
  public long original(long index) {
    var firsts = new Column("", table.firsts());
    Page page = Page.of(grid.withColumns(List.of(firsts)), grid.rows(), index, 1);
    long address = (Long) requireNonNull(page.lines().get(0).cells().get(0));
    return grid.engine()
        .query(
            block -> NumberVector.longsOf(block.input(0))[RowAddress.row(address)],
            table.versions().subList(0, 1),
            List.of(RowAddress.block(address)))
        .get(0);
  }

  private List<ExplainedPair> explain(List<RowPair> pairs) {
    Set<Long> wanted =
        pairs.stream().flatMap(pair -> Stream.of(pair.first(), pair.second())).collect(toSet());
    List<ColumnVersion> inputs = table.with(grid.columns().stream().map(Column::cells).toList());
    List<Vector> vectors =
        ShuffleBlocks.join(grid.engine().query(new Fetch(wanted), inputs), inputs.size());
    List<Long> indexes = Longs.asList(NumberVector.longsOf(vectors.get(0)));
    return pairs.stream()
        .map(
            pair ->
                explain(
                    pair, vectors, indexes.indexOf(pair.first()), indexes.indexOf(pair.second())))
        .toList();
  }

  private ExplainedPair explain(RowPair pair, List<Vector> vectors, int first, int second) {
    IntFunction<ComparedRow> reader = table.format().reader(vectors);
    Comparison comparison = Comparison.of(reader.apply(first), reader.apply(second));
    List<Vector> cells = ShuffleBlocks.from(table.format().width(), vectors);
    return new ExplainedPair(
        new ExplainedPair.Side(pair.first(), labels(cells, first)),
        new ExplainedPair.Side(pair.second(), labels(cells, second)),
        pair.weight(),
        scorer.prior(),
        IntStream.range(0, names.size())
            .mapToObj(
                i ->
                    new ExplainedPair.Evidence(
                        names.get(i), comparison.at(i), scorer.weight(i, comparison, comparison)))
            .toList());
  }

  private static List<String> labels(List<Vector> cells, int row) {
    return cells.stream().map(column -> Cells.label(column.get(row))).toList();
  }

  private record Fetch(Set<Long> wanted) implements BlockQuery<List<Vector>> {
    @Override
    public List<Vector> answer(Block block) {
      long[] indexes = NumberVector.longsOf(block.input(0));
      return ShuffleBlocks.take(
          block.inputs(),
          IntStream.range(0, indexes.length)
              .filter(row -> wanted.contains(indexes[row]))
              .toArray());
    }
  }

  private interface PairTest extends Predicate<RowPair>, Serializable {}
}
