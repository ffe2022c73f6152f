package dev.irefine.analysis.quality;

import com.google.common.collect.Sets;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** The ways in which a cell can differ from the most common value of its group. */
public enum Deviation {
  BLANKS,
  /** Values that look like the most common value mistyped. */
  TYPOS,
  OTHERS;

  public static final Set<Deviation> ALL = Sets.immutableEnumSet(EnumSet.allOf(Deviation.class));

  /** A real value wins its group in at least one row for so many in which it loses. */
  private static final int LOSSES_PER_WIN = 4;

  /**
   * Classifies a value that is not blank and lost the vote of its group. A value that wins in other
   * groups is a real one, however much it looks like the winner.
   *
   * @param margin the winner's votes for each vote of this value
   * @param wins the rows of the whole table in which this value is the most common of its group
   * @param losses the rows in which another value is
   */
  public static Deviation of(String value, String winner, long margin, long wins, long losses) {
    return margin >= 2 && wins * LOSSES_PER_WIN < losses && Typos.resembles(value, winner)
        ? TYPOS
        : OTHERS;
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
