package dev.irefine.analysis.synthesis;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Remembers which formulas are the two ends of one band, such as 30 and 39. Unrelated formulas
 * often give the same two values for a few examples, but part ways on a row at a band's edge.
 */
final class Bands {
  private final Map<Formula, Formula> roundedByOtherEnd = new HashMap<>();
  private final Set<Formula> rounded = new HashSet<>();
  private final Map<Formula, Optional<Formula>> ends = new HashMap<>();

  /** Records a band, and returns its other end, which must be computed from the rounded one. */
  Formula add(Formula roundedEnd, Formula otherEnd) {
    rounded.add(roundedEnd);
    roundedByOtherEnd.put(otherEnd, roundedEnd);
    return otherEnd;
  }

  /** Whether a formula writes an end of a band. Ask only once all bands have been added. */
  boolean showsEnd(Formula formula) {
    return endIn(formula).isPresent();
  }

  /** Whether two formulas write the two ends of one band. */
  boolean showBothEnds(Formula one, Formula other) {
    Formula first = endIn(one).orElse(null);
    Formula second = first == null ? null : endIn(other).orElse(null);
    return first != null
        && second != null
        && (first.equals(roundedByOtherEnd.get(second))
            || second.equals(roundedByOtherEnd.get(first)));
  }

  private Optional<Formula> endIn(Formula formula) {
    return ends.computeIfAbsent(
        formula,
        key ->
            key.subformulas().stream()
                .filter(part -> rounded.contains(part) || roundedByOtherEnd.containsKey(part))
                .reduce((inner, outer) -> outer));
  }
}
