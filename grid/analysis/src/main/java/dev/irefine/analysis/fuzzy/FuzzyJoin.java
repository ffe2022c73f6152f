package dev.irefine.analysis.fuzzy;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.rows.ShuffleBlocks;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds, for each row, the rows of a reference list whose names are most like its value, and
 * decides whether the best one is a match. Each distinct value is searched for once.
 *
 * @param matched true in the rows whose first neighbour is taken to be the same thing
 * @param exact true where that neighbour differs at most in case, accents and punctuation
 * @param neighbours the best first
 */
public record FuzzyJoin(ColumnVersion matched, ColumnVersion exact, List<Neighbour> neighbours) {
  public static final int MAX_NEIGHBOURS = ReferenceSearch.SHORTLIST;

  /**
   * One row of the reference list for each row here. Its cells are null where there is none.
   *
   * @param score the similarity, as a whole number up to 100
   */
  public record Neighbour(ColumnVersion score, List<ColumnVersion> cells) {}

  /**
   * Runs the search now. On each side the first column holds the names, and no name may be blank.
   * Any others tell like names apart: rows that disagree in one are not matched.
   *
   * @param neighbours how many to return for each row, up to {@link #MAX_NEIGHBOURS}
   */
  public static FuzzyJoin of(HashJoin.Side values, ReferenceList list, int neighbours) {
    Engine engine = values.rows().engine();
    List<ColumnVersion> fields = values.columns();
    RowSet filled = values.rows();
    RowSet distinct = filled.remove(HashJoin.within(filled, fields).repeats(engine));
    List<ColumnVersion> found =
        engine.derive(
            new Search(list, neighbours),
            Stream.concat(Stream.of(distinct.live()), fields.stream()).toList());
    int threshold = DecoyThreshold.of(list, distinct, found.get(0));
    List<ColumnVersion> taken =
        HashJoin.of(values, new HashJoin.Side(distinct, fields), found).taken();
    return new FuzzyJoin(
        Masks.atLeast(engine, taken.get(0), threshold),
        Masks.atLeast(engine, taken.get(0), Ranking.CERTAIN),
        Lists.partition(taken.subList(1, taken.size()), 1 + list.carried().size()).stream()
            .map(one -> new Neighbour(one.get(0), one.subList(1, one.size())))
            .toList());
  }

  /** Outputs the evidence, and then each neighbour's score and cells, in the rows of a mask. */
  private record Search(ReferenceList list, int neighbours) implements BlockFunction {
    /** Bounds the memory that shortlists take. */
    private static final int BATCH = 8_192;

    @Override
    public int outputs() {
      return 1 + neighbours * (1 + list.carried().size());
    }

    @Override
    public List<ColumnVersion> otherInputs() {
      return list.versions();
    }

    @Override
    public List<Vector> compute(Block block) {
      int size = block.input(0).size();
      var evidence = new long[size];
      var ranked = new Ranking.Row[neighbours][size];
      List<Vector> fields = ShuffleBlocks.from(1, block.inputs());
      Supplier<ReferenceSearch> search = Suppliers.memoize(() -> new ReferenceSearch(block, list));
      List<Integer> rows = BitVector.copyTrueRows(block.input(0)).stream().boxed().toList();
      for (List<Integer> batch : Lists.partition(rows, BATCH)) {
        Iterator<Ranking> rankings = search.get().rank(fields, batch).iterator();
        for (int row : batch) {
          Ranking ranking = rankings.next();
          evidence[row] = ranking.evidence();
          for (int rank = 0; rank < Math.min(neighbours, ranking.rows().size()); rank++) {
            ranked[rank][row] = ranking.rows().get(rank);
          }
        }
      }
      var vectors = new ArrayList<Vector>(List.of(new NumberVector(evidence)));
      for (Ranking.Row[] found : ranked) {
        vectors.add(cellsOf(found, row -> (long) (100 * row.similarity())));
        for (ColumnVersion column : list.carried()) {
          vectors.add(cellsOf(found, row -> search.get().cellAt(column, row.address())));
        }
      }
      return vectors;
    }

    private static Vector cellsOf(
        Ranking.Row[] found, Function<Ranking.Row, @Nullable Object> cell) {
      return Vectors.of(
          Arrays.stream(found).map(row -> row == null ? null : cell.apply(row)).toArray());
    }
  }
}
