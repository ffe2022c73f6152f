package dev.irefine.workflow.suggest;

import dev.irefine.analysis.quality.ColumnSample;
import dev.irefine.analysis.quality.TableSample;
import dev.irefine.workflow.suggest.Suggestion.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a code after what is otherwise a usual value, as in {@code Portland OR} among cities. */
final class SuffixDetector {
  private static final Pattern SUFFIXED =
      Pattern.compile("(.*\\p{Ll}\\.?)[ ,;]+\\(?(?![IVX]+\\b)(?:\\p{Lu}{2,3}|\\d{4,6})\\)?");

  private static final double MAX_SHARE = 0.2;

  private SuffixDetector() {}

  static List<Finding> inspect(ColumnSample column, TableSample table) {
    Vocabulary vocabulary = Vocabulary.of(column);
    if (2L * vocabulary.counts().size() > vocabulary.rows() + 2 * Vocabulary.RARE) {
      return List.of();
    }
    var stems = new HashMap<String, String>();
    long suffixed = 0;
    for (String value : vocabulary.counts().keySet()) {
      Matcher parts = SUFFIXED.matcher(value);
      if (parts.matches()) {
        suffixed += vocabulary.count(value);
        if (vocabulary.count(parts.group(1)) >= vocabulary.count(value)) {
          stems.put(value, parts.group(1));
        }
      }
    }
    if (stems.isEmpty() || suffixed > MAX_SHARE * vocabulary.rows()) {
      return List.of();
    }
    return List.of(
        Finding.ofCells(
            Kind.PATTERN,
            column,
            "with a code stuck to the end of a usual value.",
            vocabulary.listing(stems)));
  }
}
