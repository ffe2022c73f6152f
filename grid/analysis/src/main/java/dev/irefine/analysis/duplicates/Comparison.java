package dev.irefine.analysis.duplicates;

import java.io.Serializable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The agreement of two rows in each column, with the term frequency that it rests on. */
final class Comparison implements Serializable, Comparable<Comparison> {
  private static final long serialVersionUID = 1;
  private static final MatchLevel[] AGREEMENTS = MatchLevel.values();

  /** For each column, the count times the number of agreements, plus the agreement. */
  private final long[] codes;

  private Comparison(long[] codes) {
    this.codes = codes;
  }

  /** The same whichever row is given first. */
  static Comparison of(ComparedRow a, ComparedRow b) {
    if (a.hash() > b.hash()) {
      return of(b, a);
    }
    var codes = new long[a.columns()];
    for (int column = 0; column < codes.length; column++) {
      MatchLevel agreement = a.compare(column, b);
      long count = agreement.sharesValue() ? rounded(a.count(column, b)) : 0;
      codes[column] = count * AGREEMENTS.length + agreement.rank();
    }
    return new Comparison(codes);
  }

  /** The best agreement in each column of two comparisons. */
  Comparison best(Comparison other) {
    var best = new long[codes.length];
    Arrays.setAll(
        best,
        column ->
            at(column).compareTo(other.at(column)) <= 0 ? codes[column] : other.codes[column]);
    return new Comparison(best);
  }

  /** Keeps a count's two highest bits, so that a sample has few distinct comparisons. */
  static int rounded(int count) {
    int highest = Integer.highestOneBit(count);
    return count & (highest | highest >> 1);
  }

  MatchLevel at(int column) {
    return AGREEMENTS[(int) (codes[column] % AGREEMENTS.length)];
  }

  int count(int column) {
    return (int) (codes[column] / AGREEMENTS.length);
  }

  @Override
  public int compareTo(Comparison other) {
    return Arrays.compare(codes, other.codes);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Comparison comparison && Arrays.equals(codes, comparison.codes);
  }

  @Override
  public int hashCode() {
    int hash = 0;
    for (long code : codes) {
      hash = (hash + (int) code) * 0x9E3779B1;
    }
    return hash;
  }
}
