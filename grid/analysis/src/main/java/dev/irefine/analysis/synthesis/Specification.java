package dev.irefine.analysis.synthesis;

import static java.util.Comparator.comparingDouble;

import dev.irefine.model.cell.Cells;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one search must achieve. Rows are numbered as in the {@link FormulaPool}.
 *
 * @param rows the examples that have an output; the first guides the search
 * @param outputs one for each of {@code rows}
 * @param blankRows the examples whose output is blank
 * @param sample rows of the table whose output is unknown, which help to rank
 */
record Specification(
    List<Integer> rows, List<String> outputs, List<Integer> blankRows, List<Integer> sample) {

  int firstRow() {
    return rows.get(0);
  }

  String firstOutput() {
    return outputs.get(0);
  }

  /** The examples that have an output, and then the sample. */
  List<Integer> allRows() {
    return Stream.concat(rows.stream(), sample.stream()).toList();
  }

  /** The text that a formula gives for each example, or null if it fails on any. */
  @Nullable List<String> texts(Formula formula) {
    var texts = new ArrayList<String>(rows.size());
    for (int row : rows) {
      String text = formula.text(row);
      if (text == null) {
        return null;
      }
      texts.add(text);
    }
    return texts;
  }

  /** Whether a formula gives a value of some type for every example. */
  boolean gives(Formula formula, Class<?> type) {
    return rows.stream().allMatch(row -> type.isInstance(formula.value(row)));
  }

  /** Whether each output contains its text, and some text is not empty. */
  boolean contains(List<String> texts) {
    boolean filled = false;
    for (int i = 0; i < texts.size(); i++) {
      if (!outputs.get(i).contains(texts.get(i))) {
        return false;
      }
      filled |= !texts.get(i).isEmpty();
    }
    return filled;
  }

  boolean containsIgnoringCase(List<String> texts) {
    for (int i = 0; i < texts.size(); i++) {
      if (!lowerCase(outputs.get(i)).contains(lowerCase(texts.get(i)))) {
        return false;
      }
    }
    return true;
  }

  /** Whether a formula gives text that has a match, in any example or sampled row. */
  boolean anyMatches(Formula formula, Pattern pattern) {
    return allRows().stream()
        .map(formula::text)
        .anyMatch(text -> text != null && pattern.matcher(text).find());
  }

  /** The cheapest few of some formulas, leaving out those that equal a cheaper one in every row. */
  List<Formula> distinct(Collection<Formula> formulas, int limit) {
    List<Integer> all = allRows();
    var seen = new HashSet<List<String>>();
    return formulas.stream()
        .sorted(comparingDouble(Formula::cost))
        .filter(formula -> seen.add(all.stream().map(row -> result(formula, row)).toList()))
        .limit(limit)
        .toList();
  }

  private static String result(Formula formula, int row) {
    return Cells.hasData(formula.value(row)) ? Cells.label(formula.value(row)) : "";
  }

  private static String lowerCase(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
