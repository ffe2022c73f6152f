package dev.irefine.analysis.synthesis;

import static java.util.stream.Collectors.joining;

import dev.irefine.expressions.grel.GrelLiterals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Proposes the ways to write a number so that it looks as it does in the outputs. */
final class NumberFormatting {
  /** The most decimals that are written when the examples show no limit. */
  private static final int ALL_DECIMALS = 8;

  private static final Pattern DECIMAL_ARITHMETIC =
      Pattern.compile("\\(.*\\d\\.\\d.*|round\\(x \\* .*, 9\\)");

  private final Formula number;
  private final List<OutputNumber> targets;
  private final String groupMark;
  private final String decimalMark;
  private final int paddedDigits;

  /**
   * @param targets how the number is written in each output
   */
  NumberFormatting(Formula number, List<OutputNumber> targets) {
    this.number = number;
    this.targets = targets;
    groupMark =
        targets.stream().map(OutputNumber::groupMark).max(Comparator.naturalOrder()).orElseThrow();
    decimalMark = targets.stream().anyMatch(target -> target.decimalMark().equals(",")) ? "," : ".";
    paddedDigits =
        targets.stream()
            .filter(OutputNumber::isPadded)
            .mapToInt(OutputNumber::digits)
            .max()
            .orElse(0);
  }

  /**
   * @param isExact whether the number needs no rounding to give any target
   */
  List<Formula> proposals(Specification specification, boolean isExact) {
    int least = targets.stream().mapToInt(OutputNumber::decimals).min().orElseThrow();
    int most = targets.stream().mapToInt(OutputNumber::decimals).max().orElseThrow();
    var proposals = new ArrayList<Formula>();
    if (most == 0) {
      boolean isWhole =
          specification.allRows().stream().noneMatch(row -> number.value(row) instanceof Double);
      Formula whole = isWhole ? number : number.within("round(", ")", 0.5);
      proposals.addAll(
          flags().isEmpty() && paddedDigits == 0 ? List.of(whole) : formatted(whole, 0, 0, 0.5));
    } else if (least == most) {
      proposals.addAll(formatted(decimal(), most, most, 0.7));
    }
    for (int fewest : new TreeSet<>(List.of(0, Math.min(1, least), least))) {
      if (most > fewest) {
        proposals.addAll(formatted(decimal(), fewest, most, 1.5 + 0.1 * (least - fewest)));
      }
      if (isExact && most < ALL_DECIMALS) {
        proposals.addAll(formatted(decimal(), fewest, ALL_DECIMALS, 1.4 + 0.1 * (least - fewest)));
      }
    }
    return proposals;
  }

  /** The format {@code %f} refuses a whole number, and any row may hold one. */
  private Formula decimal() {
    String code =
        number.parts().stream()
            .map(part -> part instanceof Formula ? "x" : part.toString())
            .collect(joining());
    boolean isDecimal = DECIMAL_ARITHMETIC.matcher(code).matches();
    return isDecimal ? number : number.within("(", " * 1.0)", 0);
  }

  private List<Formula> formatted(Formula operand, int fewest, int most, double cost) {
    String conversion = most == 0 ? "d" : "." + most + "f";
    boolean startsAtPoint = targets.stream().anyMatch(target -> target.digits() == 0);
    String rest =
        withoutZeros(fewest, most) + (startsAtPoint ? ".replace(/\\b0\\./, \".\")" : "") + marks();
    if (paddedDigits == 0) {
      return List.of(operand.then(".toString(\"%" + flags() + conversion + "\")" + rest, cost));
    }
    int width = paddedDigits + (most == 0 ? 0 : most + 1);
    String exact = ".toString(\"%" + flags() + "0" + width + conversion + "\")";
    // Here the width is of the digits alone, and a sign comes on top of it.
    String sign = flags().contains("+") ? "" : " ";
    String signed =
        ".toString(\"%" + sign + flags() + "0" + (width + 1) + conversion + "\").trim()";
    return List.of(operand.then(exact + rest, cost + 0.3), operand.then(signed + rest, cost + 0.5));
  }

  private String flags() {
    boolean hasPlus = targets.stream().anyMatch(target -> target.text().startsWith("+"));
    return (hasPlus ? "+" : "") + (groupMark.isEmpty() ? "" : ",");
  }

  private static String withoutZeros(int fewest, int most) {
    if (fewest == most) {
      return "";
    }
    String zeros =
        fewest == 0 ? "\\.?0+" : most - fewest == 1 ? "0" : "0{1," + (most - fewest) + "}";
    return ".replace(/" + zeros + "$/, \"\")";
  }

  private String marks() {
    String wanted = (groupMark.isEmpty() ? "," : groupMark) + decimalMark;
    if (wanted.equals(",.")) {
      return "";
    }
    return groupMark.isEmpty()
        ? ".replace(\".\", \",\")"
        : ".replaceChars(\",.\", " + GrelLiterals.string(wanted) + ")";
  }
}
