package dev.irefine.analysis.convert;

import java.util.List;
import java.util.Locale;

/** The mark before a number's fraction. The other of the two may then group its thousands. */
public enum DecimalMark {
  POINT('.'),
  COMMA(',');

  private final char symbol;

  DecimalMark(char symbol) {
    this.symbol = symbol;
  }

  public String symbol() {
    return String.valueOf(symbol);
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  List<String> options() {
    return List.of("--decimal", symbol());
  }
}
