package dev.irefine.analysis.duplicates;

import java.util.List;
import java.util.Locale;

/** How well two rows agree in one column, from best to worst. */
public enum MatchLevel {
  SAME("same"),
  ONE_EDIT("one edit apart"),
  CLOSE("a few edits apart"),
  /** One value starts the other, or has no word that the other lacks. */
  PART("part of the other"),
  SIMILAR("similar"),
  /** The other row has the value in another column, as when two names are swapped. */
  MOVED("in another column"),
  DIFFERENT("different"),
  /** One of the rows has no value, which is no evidence either way. */
  BLANK("blank");

  /** All but {@link #BLANK}: those that have a weight. */
  static final List<MatchLevel> WEIGHED = List.of(values()).subList(0, BLANK.rank());

  /** Those in which the two values resemble each other. */
  static final List<MatchLevel> ALIKE = WEIGHED.subList(0, MOVED.rank());

  private final String label;

  MatchLevel(String label) {
    this.label = label;
  }

  /** Its position, from 0 for the best. Arrays of weights and counts are indexed by it. */
  @SuppressWarnings("EnumOrdinal") // It is never stored: JSON has the keyword.
  int rank() {
    return ordinal();
  }

  public String label() {
    return label;
  }

  /** Its name in JSON. */
  public String keyword() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Whether the rows have a value in common, or nearly, so that its frequency matters. */
  boolean sharesValue() {
    return compareTo(DIFFERENT) < 0;
  }

  boolean isAlike() {
    return compareTo(MOVED) < 0;
  }
}
