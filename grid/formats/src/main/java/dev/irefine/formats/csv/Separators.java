package dev.irefine.formats.csv;

import dev.irefine.model.error.Refusal;

/** The character between fields. */
final class Separators {
  /** Those that are found without being named. */
  static final String USUAL = ",\t;|";

  private Separators() {}

  static char parse(String option) {
    if (option.equalsIgnoreCase("tab") || option.equals("\\t")) {
      return '\t';
    } else if (option.length() != 1 || "\"\r\n\0".contains(option)) {
      throw new Refusal(
          "use the separator",
          "\""
              + option
              + "\" cannot be a separator. Give one character other than a quote or a line break, or the word tab.");
    }
    return option.charAt(0);
  }
}
