package dev.irefine.workflow.suggest;

import dev.irefine.analysis.quality.ColumnSample;
import dev.irefine.expressions.grel.GrelLiterals;
import java.util.Locale;

/** Writes a table's names and values into GREL, so that they stay text. */
final class GrelFragments {
  private static final String SPECIAL = "\\/.*+?^$|()[]{}";

  private GrelFragments() {}

  /** Reads a column's value in the current row. */
  static String cell(ColumnSample column) {
    return "cells[" + GrelLiterals.string(column.name()) + "].value";
  }

  /** A regular expression that matches exactly this text, and can stand between slashes. */
  static String literalRegex(String text) {
    var regex = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Character.isISOControl(c)) {
        regex.append(String.format(Locale.ROOT, "\\x%02X", (int) c));
      } else {
        regex.append(SPECIAL.indexOf(c) >= 0 ? "\\" : "").append(c);
      }
    }
    return regex.toString();
  }
}
