package dev.irefine.analysis.convert;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What the numbers that are written with one unit tell about a column. */
final class UnitEvidence implements Serializable {
  private static final long serialVersionUID = 1;

  /** Where these signs come first, a comma groups thousands. */
  private static final Set<String> LEADING_SIGNS = Set.of("$", "US$", "£", "¥", "₹", "₩");

  private final Votes<DecimalMark> votes = new Votes<>(List.of(DecimalMark.values()));
  private Tally pricesWithComma = Tally.NONE;
  private Tally codes = Tally.NONE;
  private double largest;

  void add(WrittenNumber number, Tally text) {
    Number value = votes.add(text, number::value);
    if (value == null) {
      return;
    }
    largest = Math.max(largest, Math.abs(value.doubleValue()));
    if (number.looksLikeCode()) {
      codes = codes.plus(text);
    }
    if (LEADING_SIGNS.contains(number.before()) && number.digits().contains(",")) {
      pricesWithComma = pricesWithComma.plus(text);
    }
  }

  UnitEvidence merge(UnitEvidence other) {
    votes.merge(other.votes);
    pricesWithComma = pricesWithComma.plus(other.pricesWithComma);
    codes = codes.plus(other.codes);
    largest = Math.max(largest, other.largest);
    return this;
  }

  Votes<DecimalMark> votes() {
    return votes;
  }

  Tally all() {
    return votes.all();
  }

  Tally codes() {
    return codes;
  }

  /** The greatest magnitude, with a decimal point wherever that fits. */
  double largest() {
    return largest;
  }

  /** The decimal mark that the digits show, or else that a price such as $1,200 shows. */
  Optional<DecimalMark> decimalMark() {
    boolean pointFitsAll = votes.fitting(DecimalMark.POINT).rows() == all().rows();
    return votes
        .winner()
        .or(
            () ->
                Optional.of(DecimalMark.POINT).filter(p -> pricesWithComma.any() && pointFitsAll));
  }
}
