package dev.irefine.analysis.fuzzy;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.vector.Vector;
import java.util.Arrays;
import java.util.Set;

/** The inverse document frequency of words and trigrams: the rarer, the more a term weighs. */
final class TermWeights {
  private final Multiset<Object> frequencies = HashMultiset.create();
  private final double[] weightOfFrequency;

  TermWeights(Vector names) {
    for (int row = 0; row < names.size(); row++) {
      var name = new TokenizedName(Cells.label(names.get(row)));
      frequencies.addAll(Set.copyOf(name.words()));
      Arrays.stream(name.trigrams()).forEach(frequencies::add);
    }
    weightOfFrequency = new double[names.size() + 1];
    Arrays.setAll(weightOfFrequency, count -> Math.log((names.size() + 1) / (count + 0.5)));
  }

  /**
   * @param leftOut how many names with this term to leave out of its count
   */
  double of(Object term, int leftOut) {
    return weightOfFrequency[Math.max(0, frequencies.count(term) - leftOut)];
  }
}
