package dev.irefine.formats.header;

/** What the text of a field looks like. */
public enum ValueType {
  EMPTY,
  /** A word for no value, which may stand in a column of any type. */
  MISSING,
  NUMBER,
  /** A date or a time. */
  DATE,
  /** A web or mail address. */
  ADDRESS,
  BOOLEAN,
  TEXT
}
