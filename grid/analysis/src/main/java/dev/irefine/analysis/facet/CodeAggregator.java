package dev.irefine.analysis.facet;

import dev.irefine.analysis.facet.FacetCounts.Choice;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.vector.DictionaryEntries;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.TextVector;
import dev.irefine.model.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Counts the rows under each code of a {@link ChoiceDictionary}. Its input is each row's code. */
record CodeAggregator(int codes) implements FacetAggregator<long[]> {
  static FacetAggregation<long[]> of(
      Engine engine, ColumnVersion values, ChoiceDictionary dictionary) {
    return new FacetAggregation<>(
        new CodeAggregator(dictionary.codes()),
        engine.derive(dictionary, List.of(values)),
        (counts, rows) -> choices(dictionary.labels(), counts));
  }

  @Override
  public long[] empty() {
    return new long[codes];
  }

  @Override
  public long[] add(long[] counts, List<Vector> inputs, BitSet rows) {
    int[] ofEntry = DictionaryEntries.count(inputs.get(0), rows);
    long[] codeOf = NumberVector.longsOf(DictionaryEntries.of(inputs.get(0)));
    for (int entry = 0; entry < ofEntry.length; entry++) {
      counts[(int) codeOf[entry]] += ofEntry[entry];
    }
    return counts;
  }

  @Override
  public long[] merge(long[] earlier, long[] later) {
    for (int code = 0; code < codes; code++) {
      earlier[code] += later[code];
    }
    return earlier;
  }

  /** Only a label that may be among the most frequent becomes a string. */
  static FacetCounts choices(TextVector labels, long[] counts) {
    long blank = 0;
    var positive = new long[labels.size()];
    int distinct = 0;
    for (int code = 0; code < labels.size(); code++) {
      if (labels.start(code) == labels.end(code)) {
        blank = counts[code];
      } else if (counts[code] > 0) {
        positive[distinct++] = counts[code];
      }
    }
    long least = 1;
    if (distinct > ChoiceAggregator.MAX_CHOICES) {
      Arrays.sort(positive, 0, distinct);
      least = positive[distinct - ChoiceAggregator.MAX_CHOICES];
    }
    var candidates = new ArrayList<Choice>();
    for (int code = 0; code < labels.size(); code++) {
      if (counts[code] >= least && labels.start(code) < labels.end(code)) {
        candidates.add(new Choice(Cells.label(labels.get(code)), counts[code]));
      }
    }
    return new FacetCounts.Choices(
        ChoiceAggregator.leading(candidates), distinct, blank, counts[labels.size()]);
  }
}
