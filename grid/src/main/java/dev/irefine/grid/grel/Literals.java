package dev.irefine.grid.grel;

/** Writes values as GREL source. */
public final class Literals {
  private Literals() {}

  /** A string literal that stands for exactly {@code text}. */
  public static String string(String text) {
    return string(text, '"');
  }

  static String string(String text, char quote) {
    String escaped =
        text.replace("\\", "\\\\")
            .replace(String.valueOf(quote), "\\" + quote)
            .replace("\n", "\\n")
            .replace("\r", "\\r")
            .replace("\t", "\\t");
    return quote + escaped + quote;
  }
}
