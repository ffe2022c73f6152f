package dev.irefine.workflow.suggest;

import dev.irefine.analysis.quality.ColumnSample;
import dev.irefine.analysis.quality.ColumnScan;
import dev.irefine.analysis.quality.TableSample;
import dev.irefine.analysis.quality.TextFault;
import dev.irefine.workflow.suggest.Suggestion.Kind;
import java.util.ArrayList;
import java.util.List;

/** Finds garbled characters and stray spaces. */
final class TextDetector {
  private TextDetector() {}

  static List<Finding> encoding(ColumnSample column, TableSample table) {
    var findings = new ArrayList<Finding>();
    if (column.scan().has(TextFault.MOJIBAKE)) {
      Fix repair = Fix.ofText(column, "value.repairEncoding()");
      findings.add(
          Finding.ofCells(
                  Kind.ENCODING, column, "with text that was read in the wrong encoding.", repair)
              .sureIf(true));
    }
    if (column.scan().has(TextFault.LOST_CHARACTER)) {
      findings.add(
          Finding.ofCells(
              Kind.ENCODING,
              column,
              "with \uFFFD in place of a lost character. Another --encoding in %load may bring it back.",
              Fix.selecting(column, "value.contains(/\\uFFFD/)")));
    }
    if (column.scan().has(TextFault.HTML_ENTITY)) {
      Fix unescape = Fix.ofText(column, "value.unescape(\"html\")");
      findings.add(
          Finding.ofCells(
              Kind.ENCODING, column, "with HTML codes in place of characters.", unescape));
    }
    return findings;
  }

  /** Spaces in a row are never sure, because they can align text or separate its parts. */
  static List<Finding> spaces(ColumnSample column, TableSample table) {
    ColumnScan scan = column.scan();
    var grel = new StringBuilder("value");
    var faults = new ArrayList<String>();
    if (scan.has(TextFault.INVISIBLE)) {
      grel.append(".replace(/" + TextFault.INVISIBLE_CHARACTER + "/, \"\")");
      faults.add("invisible characters");
    }
    if (scan.has(TextFault.NO_BREAK_SPACE)) {
      grel.append(".replace(/" + TextFault.NO_BREAK_CHARACTER + "/, \" \")");
      faults.add("no-break spaces");
    }
    if (scan.has(TextFault.OUTER_SPACE)) {
      faults.add("spaces at the start or end");
    }
    var findings = new ArrayList<Finding>();
    if (!faults.isEmpty()) {
      Fix tidy = Fix.ofText(column, grel + ".trim()");
      findings.add(
          Finding.ofCells(Kind.SPACES, column, "with " + String.join(" or ", faults) + ".", tidy)
              .sureIf(true));
    }
    if (scan.has(TextFault.REPEATED_SPACE)) {
      Fix collapse = Fix.ofText(column, "value.replace(/ {2,}/, \" \")");
      findings.add(Finding.ofCells(Kind.SPACES, column, "with several spaces in a row.", collapse));
    }
    return findings;
  }
}
