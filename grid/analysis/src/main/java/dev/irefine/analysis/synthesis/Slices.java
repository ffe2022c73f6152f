package dev.irefine.analysis.synthesis;

import static java.util.Comparator.comparingDouble;

import dev.irefine.expressions.grel.GrelLiterals;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Proposes slices by position, and padding, for a text that the first output has part of. */
final class Slices {
  /** In a longer text, a position away from both ends is too likely to fit by chance. */
  static final int MAX_LENGTH_FOR_MIDDLE = 40;

  private static final int MAX_SLICES = 60;

  private Slices() {}

  /** Code to follow a formula, with its cost. */
  record Slice(String code, double cost) {}

  /**
   * @param takesMiddle whether to propose slices that touch neither end
   */
  static List<Slice> of(String text, String output, boolean takesMiddle) {
    var slices = new LinkedHashSet<Slice>();
    boolean anywhere = takesMiddle && text.length() <= MAX_LENGTH_FOR_MIDDLE;
    for (int start = 0; start < text.length(); start++) {
      boolean isNearEnd = Math.min(start, text.length() - start) <= MAX_LENGTH_FOR_MIDDLE / 2;
      for (int at = 0; isNearEnd && at < output.length(); at++) {
        int length = commonLength(text, start, output, at);
        for (int end = start + 1; end <= start + length; end++) {
          boolean opens = Tokens.isBoundary(output, at);
          boolean closes = Tokens.isBoundary(output, at + end - start);
          boolean atEnd = start == 0 || end == text.length();
          boolean isLongest = end == start + length;
          boolean isInitial = end == 1 && Character.isLetter(text.charAt(0));
          if ((opens && closes && (atEnd || anywhere || (start == 1 && end == text.length() - 1)))
              || (isLongest && atEnd && (opens || closes || start == 0))
              || (isLongest && anywhere && length > 1 && (opens || closes))
              || isInitial) {
            add(slices, text, start, end);
          }
        }
      }
    }
    return slices.stream().sorted(comparingDouble(Slice::cost)).limit(MAX_SLICES).toList();
  }

  /** The formula filled up to the width that it has in the output, on the left or on the right. */
  static List<Formula> padded(Formula formula, String text, String output) {
    var padded = new ArrayList<Formula>();
    int start = output.indexOf(text);
    if (start < 0 || text.isEmpty()) {
      return padded;
    }
    String before = output.substring(0, start);
    String after = output.substring(start + text.length());
    for (String fill : List.of("0", " ", "*", "_", ".", "-", "#", "x", "X")) {
      int left = before.length() - StringUtils.stripEnd(before, fill).length();
      int right = after.length() - StringUtils.stripStart(after, fill).length();
      int least = fill.equals("0") ? 1 : 2;
      if (left >= least) {
        padded.add(
            formula.pool().of(0, "(", filling(formula, fill, left, text), " + ", formula, ")"));
      }
      if (right >= least) {
        padded.add(
            formula.pool().of(0, "(", formula, " + ", filling(formula, fill, right, text), ")"));
      }
    }
    return padded;
  }

  private static Formula filling(Formula formula, String fill, int missing, String text) {
    String whole = GrelLiterals.string(fill.repeat(missing + text.length()));
    return formula.within(whole + ".slice(", ".length())", 2.6);
  }

  private static void add(Set<Slice> slices, String text, int start, int end) {
    int length = text.length();
    if (end - start == length) {
      return;
    }
    double cuts = cutCost(text, start) + cutCost(text, end);
    if (start == 0) {
      boolean isInitial = end == 1 && Character.isLetter(text.charAt(0));
      slices.add(new Slice(end == 1 ? "[0]" : "[0, " + end + "]", isInitial ? 0.8 : 1.6 + cuts));
      slices.add(new Slice("[0, " + (end - length) + "]", 1.7 + cuts + 0.05 * (length - end)));
    } else if (end == length) {
      slices.add(new Slice(".slice(" + start + ")", 1.5 + cuts + 0.05 * start));
      slices.add(new Slice(".slice(" + (start - length) + ")", 1.62 + cuts));
    } else {
      double cost = 1.9 + cuts + (end - start == 1 ? 2 : 0);
      slices.add(new Slice("[" + start + ", " + end + "]", cost));
      slices.add(new Slice("[" + (start - length) + ", " + (end - length) + "]", cost + 0.1));
      slices.add(new Slice("[" + start + ", " + (end - length) + "]", cost + 0.2));
    }
  }

  private static double cutCost(String text, int position) {
    return Tokens.isBoundary(text, position) ? 0 : 0.5;
  }

  private static int commonLength(String text, int start, String output, int at) {
    int length = 0;
    while (start + length < text.length()
        && at + length < output.length()
        && Character.toLowerCase(text.charAt(start + length))
            == Character.toLowerCase(output.charAt(at + length))) {
      length++;
    }
    return length;
  }
}
