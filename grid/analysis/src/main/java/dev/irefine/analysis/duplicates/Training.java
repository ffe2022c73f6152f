package dev.irefine.analysis.duplicates;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Learns a model by expectation maximisation on a {@link PairSample}. Each round splits every pair
 * between duplicates and others by the last model, and counts the agreements of both kinds.
 */
public final class Training {
  /** Each column costs a shuffle, and the search for dependences is cubic in their number. */
  public static final int MAX_COLUMNS = 30;

  private static final int MAX_ROUNDS = 30;
  private static final double SETTLED = 0.002;

  /**
   * The most duplicates that a sampled pair can stand for. Pairs that share only common values have
   * huge weights, and a slight chance of a match among them would outweigh the real duplicates.
   */
  private static final long MAX_MATCH_WEIGHT = 8;

  private final List<ComparedColumn> columns;
  private final PairSample sample;
  private final long rows;

  private Training(List<ComparedColumn> columns, ComparedTable table) {
    this.columns = columns;
    this.sample = PairSample.of(table);
    this.rows = table.size();
  }

  /** Learns which of some columns to compare, and their weights. The result is cached. */
  public static MatchModel learn(GridState grid, List<String> names) {
    if (names.size() > MAX_COLUMNS) {
      throw refusal(
          "it can compare %d columns at most, not %d. Name those that say most about who or what a row is."
              .formatted(MAX_COLUMNS, names.size()));
    }
    List<ColumnVersion> inputs =
        Stream.concat(Stream.of(grid.rows().live()), names.stream().map(grid::cells)).toList();
    return grid.engine().remember(new Question(names), inputs, () -> train(grid, names));
  }

  private static MatchModel train(GridState grid, List<String> names) {
    List<ComparedColumn> columns = ColumnChoice.of(grid, names);
    if (columns.size() < 2) {
      throw refusal(
          "it weighs the evidence of several columns, and %s. Name more columns, or use %%cluster for the spellings in one."
              .formatted(
                  columns.isEmpty()
                      ? "these only number the rows"
                      : "only \"" + columns.get(0).name() + "\" has any"));
    }
    return new Training(columns, ComparedTable.of(grid, columns, List.of())).run();
  }

  private MatchModel run() {
    MatchModel plain = estimate(comparison -> 0, Collections.nCopies(columns.size(), List.of()));
    List<List<ColumnModel.Dependence>> dependences =
        new DependenceSearch(sample, plain, rows).run();
    MatchModel model = new MatchModel(1, estimate(comparison -> 0, dependences).columns());
    for (int round = 0; round < MAX_ROUNDS; round++) {
      var scorer = new Scorer(model, rows);
      double before = model.duplicatesPerRow();
      model = estimate(comparison -> Scorer.probability(scorer.weight(comparison)), dependences);
      if (round > 2 && Math.abs(model.duplicatesPerRow() - before) <= SETTLED * before) {
        break;
      }
    }
    return model;
  }

  private MatchModel estimate(
      ToDoubleFunction<Comparison> matchProbability,
      List<List<ColumnModel.Dependence>> dependences) {
    List<LevelCounts> tallies =
        IntStream.range(0, columns.size())
            .mapToObj(column -> new LevelCounts(column, sample))
            .toList();
    double matches = 0;
    for (PairSample.Stratum stratum : sample.strata()) {
      double probability = matchProbability.applyAsDouble(stratum.comparison());
      double matching =
          probability * stratum.sampled() * Math.min(stratum.weight(), MAX_MATCH_WEIGHT);
      matches += matching;
      for (LevelCounts tally : tallies) {
        tally.add(stratum.comparison(), matching, (1 - probability) * stratum.pairs());
      }
    }
    Interruption.check();
    return new MatchModel(
        rounded((matches + 1) / (sample.anchors().size() + 2)),
        IntStream.range(0, columns.size())
            .mapToObj(i -> tallies.get(i).model(columns.get(i), dependences.get(i)))
            .toList());
  }

  /** To the digits that a step stores. */
  static double rounded(double number) {
    return new BigDecimal(number, new MathContext(3)).doubleValue();
  }

  private static Refusal refusal(String reason) {
    return new Refusal("find duplicates", reason);
  }

  private record Question(List<String> names) {}
}
