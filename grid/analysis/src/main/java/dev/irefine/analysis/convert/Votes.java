package dev.irefine.analysis.convert;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Counts the texts of a column by which of a few rival readings they fit, such as a decimal point
 * and a decimal comma.
 */
final class Votes<R extends Enum<R>> implements Serializable {
  private static final long serialVersionUID = 1;

  /** A reading wins against some texts only if this many times as many speak for it. */
  private static final int MAJORITY = 3;

  private final List<R> rivals;
  private final Map<Ballot, Tally> tallies = new HashMap<>();

  Votes(List<R> rivals) {
    this.rivals = rivals;
  }

  /**
   * Counts a text, and returns its value under the first rival that it fits. A text that fits none
   * is not counted, and gives null.
   */
  <V> @Nullable V add(Tally text, Function<R, @Nullable V> read) {
    V first = null;
    Set<R> fits = EnumSet.noneOf(rivals.get(0).getDeclaringClass());
    boolean differs = false;
    for (R rival : rivals) {
      V value = read.apply(rival);
      if (value != null) {
        first = first == null ? value : first;
        fits.add(rival);
        differs |= !value.equals(first);
      }
    }
    if (first != null) {
      tallies.merge(new Ballot(fits, differs), text, Tally::plus);
    }
    return first;
  }

  Votes<R> merge(Votes<R> other) {
    other.tallies.forEach((ballot, tally) -> tallies.merge(ballot, tally, Tally::plus));
    return this;
  }

  /** The texts that fit some rival. */
  Tally all() {
    return where(ballot -> true);
  }

  Tally fitting(R rival) {
    return where(ballot -> ballot.fits(rival));
  }

  /** The texts that have different values under different rivals. */
  Tally ambiguous() {
    return where(Ballot::differs);
  }

  /** The texts that fit this rival alone. */
  Tally only(R rival) {
    return where(ballot -> ballot.rivals.equals(Set.of(rival)));
  }

  /** Whether every text has one value under the first two rivals, so that none need be chosen. */
  boolean isImmaterial() {
    return !ambiguous().any()
        && rivals.stream().limit(2).allMatch(rival -> fitting(rival).rows() == all().rows());
  }

  /**
   * The rival that more texts fit than any other. If some texts do not fit it, the column mixes two
   * sources. It then wins only if no text could be misread, and by a large majority.
   */
  Optional<R> winner() {
    R leader = leader();
    long against = against(leader).rows();
    long runnerUp =
        rivals.stream()
            .filter(rival -> rival != leader)
            .mapToLong(rival -> fitting(rival).rows())
            .max()
            .orElse(0);
    long lead = fitting(leader).rows() - runnerUp;
    boolean wins =
        against == 0 ? lead > 0 : !ambiguous().any() && lead + against >= MAJORITY * against;
    return Optional.of(leader).filter(unused -> wins);
  }

  /**
   * The question to ask when there is no winner.
   *
   * @param choice gives the choice of a rival, with a text to show it on
   */
  Inference.Ambiguous question(BiFunction<R, String, Choice> choice, long fitting) {
    R leader = leader();
    Tally against = against(leader);
    Tally supporting = only(leader);
    String reason =
        against.any() && supporting.any()
            ? supporting.quoted() + " and " + against.quoted() + " are written in different ways."
            : (ambiguous().any() ? ambiguous() : all()).quoted()
                + " can be read in more than one way, and no other value shows which is meant.";
    var choices = new ArrayList<Choice>();
    for (R rival : rivals) {
      Tally differing = where(ballot -> ballot.differs && ballot.fits(rival));
      Tally shown =
          Stream.of(differing, only(rival), fitting(rival))
              .filter(Tally::any)
              .findFirst()
              .orElse(Tally.NONE);
      if (shown.any()) {
        choices.add(choice.apply(rival, shown.example()));
      }
    }
    return new Inference.Ambiguous(reason, choices, fitting);
  }

  private R leader() {
    return Collections.max(rivals, Comparator.comparingLong(rival -> fitting(rival).rows()));
  }

  private Tally against(R rival) {
    return where(ballot -> !ballot.fits(rival));
  }

  private Tally where(Predicate<Ballot> test) {
    return tallies.entrySet().stream()
        .filter(entry -> test.test(entry.getKey()))
        .map(Map.Entry::getValue)
        .reduce(Tally.NONE, Tally::plus);
  }

  /** The rivals that a text fits, and whether its value differs between them. */
  private record Ballot(Set<?> rivals, boolean differs) implements Serializable {
    boolean fits(Enum<?> rival) {
      return rivals.contains(rival);
    }
  }
}
