package dev.irefine.workflow.suggest;

import dev.irefine.analysis.clustering.NumbersAndCodes;
import dev.irefine.analysis.quality.ColumnSample;
import dev.irefine.analysis.quality.TableSample;
import dev.irefine.analysis.quality.Typos;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Pattern;

/** Finds values that differ from a more common one only in capitals, accents or punctuation. */
final class VariantDetector {
  /** A variant is sure if the usual form is in at least so many rows for each of its own. */
  private static final int MIN_RATIO = 4;

  /** In a column such as a name, where most values are rare, a rare variant may be someone else. */
  private static final double MAX_RARE_SHARE = 0.1;

  /** As in {@code mW} or {@code aBx}, where case tells one code from another. */
  private static final Pattern MIXED_CASE_CODE = Pattern.compile("(?=.{2,4}$).*\\p{Ll}\\p{Lu}.*|.");

  private static final Pattern SPACES = Pattern.compile(" +");

  private VariantDetector() {}

  static List<Finding> inspect(ColumnSample column, TableSample table) {
    Vocabulary vocabulary = Vocabulary.of(column);
    var byFolded = new LinkedHashMap<String, List<String>>();
    for (String value : vocabulary.mostCommonFirst()) {
      if (Vocabulary.hasLetter(value) && !column.scan().placeholders().contains(value)) {
        byFolded.computeIfAbsent(Typos.fold(value), unused -> new ArrayList<>()).add(value);
      }
    }
    long rare =
        byFolded.values().stream()
            .mapToLong(forms -> forms.stream().mapToLong(vocabulary::count).sum())
            .filter(rows -> rows <= Vocabulary.RARE)
            .sum();
    boolean categorical = vocabulary.isComplete() && rare <= MAX_RARE_SHARE * vocabulary.rows();
    var sure = new HashMap<String, String>();
    var doubtful = new HashMap<String, String>();
    for (List<String> forms : byFolded.values()) {
      String usual = forms.get(0);
      for (String form : forms.subList(1, forms.size())) {
        if (NumbersAndCodes.agree(form, usual)) {
          boolean safe =
              categorical
                  && vocabulary.count(usual) >= MIN_RATIO * vocabulary.count(form)
                  && cannotChangeMeaning(form, usual)
                  && !vocabulary.standsApart(form, usual, table);
          (safe ? sure : doubtful).put(form, usual);
        }
      }
    }
    return vocabulary.findings(
        sure, doubtful, "with the same letters as a more common value, written another way.");
  }

  /**
   * Capitals and spaces cannot, except in a code. Accents and punctuation can in a short word, as
   * in {@code año} and {@code ano}. A more common form that has lost its accents is not the better.
   */
  private static boolean cannotChangeMeaning(String form, String usual) {
    if (MIXED_CASE_CODE.matcher(form).matches() || MIXED_CASE_CODE.matcher(usual).matches()) {
      return false;
    }
    return SPACES.matcher(form).replaceAll(" ").equalsIgnoreCase(usual)
        || (Typos.fold(usual).length() >= 5 && accents(form) <= accents(usual));
  }

  private static long accents(String text) {
    return text.codePoints().filter(c -> c > 0x7F && Character.isLetter(c)).count();
  }
}
