package dev.irefine.analysis.clustering;

import static java.util.Objects.requireNonNull;

import dev.irefine.expressions.keys.Phonetic;
import dev.irefine.model.plugin.Extension;
import dev.irefine.model.plugin.Registry;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A method of clustering, under OpenRefine's name for it.
 *
 * @param reads the settings that make a difference to it
 * @param approximate whether it uses sound or distance, and so can also cluster values that mean
 *     different things
 */
public record ClusteringMethod(
    String name, Set<Setting> reads, boolean approximate, Function<Tuning, Clusterer> tuned)
    implements Extension {
  private static final List<ClusteringMethod> BUILT_IN =
      List.of(
          keyed("fingerprint", tuning -> new Keyer.Words()),
          keyed("ngram-fingerprint", tuning -> new Keyer.Ngrams(tuning.ngram), Setting.NGRAM),
          phonetic(Phonetic.METAPHONE3),
          phonetic(Phonetic.COLOGNE),
          phonetic(Phonetic.DAITCH_MOKOTOFF),
          phonetic(Phonetic.BEIDER_MORSE),
          keyed("custom-key", tuning -> new Keyer.Custom(tuning.custom()), Setting.EXPRESSION),
          measured("levenshtein", tuning -> new EditDistance()),
          measured("ppm", tuning -> new PpmDistance()),
          measured(
              "custom-distance",
              tuning -> new CustomDistance(tuning.custom()),
              Setting.EXPRESSION));

  public static final Registry<ClusteringMethod> ALL =
      new Registry<>(ClusteringMethod.class, "clustering method", BUILT_IN);

  private static ClusteringMethod phonetic(Phonetic code) {
    return new ClusteringMethod(
        code.label(),
        Set.of(),
        /* approximate= */ true,
        tuning -> new KeyCollision(new Keyer.Sound(code)));
  }

  /** A key-collision method: values with the same key form a cluster. */
  public static ClusteringMethod keyed(
      String name, Function<Tuning, Keyer> keyer, Setting... reads) {
    return new ClusteringMethod(
        name, Set.of(reads), /* approximate= */ false, keyer.andThen(KeyCollision::new));
  }

  /** A nearest-neighbour method: a value forms a cluster with those within a radius of it. */
  public static ClusteringMethod measured(
      String name, Function<Tuning, Distance> distance, Setting... more) {
    var reads = EnumSet.of(Setting.RADIUS, Setting.BLOCK);
    Collections.addAll(reads, more);
    return new ClusteringMethod(
        name,
        reads,
        /* approximate= */ true,
        tuning -> new NearestNeighbours(distance.apply(tuning), tuning.radius, tuning.block));
  }

  /** The parts of a {@link Tuning}. */
  public enum Setting {
    NGRAM,
    RADIUS,
    BLOCK,
    EXPRESSION
  }

  /**
   * What the user chose, or else the defaults.
   *
   * @param ngram the characters in each run of an n-gram fingerprint
   * @param radius the greatest distance between neighbours
   * @param block two values are compared only if they have this many consecutive characters in
   *     common
   * @param function the user's own key or distance
   */
  public record Tuning(int ngram, double radius, int block, @Nullable UserFunction function) {
    private UserFunction custom() {
      return requireNonNull(function);
    }
  }
}
