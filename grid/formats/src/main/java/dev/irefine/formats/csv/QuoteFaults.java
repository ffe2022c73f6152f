package dev.irefine.formats.csv;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The quotes and escapes that a dialect leaves unexplained in a record. A sure fault counts 1. */
record QuoteFaults(CsvDialect dialect) {
  /** A quote at one end of a cell, which may well be an inch mark or a ditto. */
  private static final double STRAY = 0.3;

  /** Inside quotes that are never escaped: a doubled quote, or the end of a first quotation. */
  private static final Pattern NOT_ONE_QUOTATION =
      Pattern.compile("\"\"|^[^\"]*+(?<! )\" [^\"]*+(?<= )\"");

  /** The quotes between two fields, or one that opens a field on a later line. */
  private static final Pattern ANOTHER_FIELD =
      Pattern.compile("\"[,;|\t ] ?\"|\n(?:[^\n\"]*[,;|\t])?\"");

  double in(SampleRecord record, boolean ragged) {
    List<String> bare = record.bare();
    boolean cut =
        splitsQuoted(bare, '"')
            || splitsQuoted(bare, '\'')
            || (ragged && bare.stream().anyMatch(QuoteFaults::mayBePart));
    double faults = record.misquoted() + (cut ? 2 : 0);
    for (int i = 0; i < record.fields().size(); i++) {
      String text = record.row().get(i).text();
      if (!record.quoted().get(i)) {
        faults += ofBare(text);
      } else if (dialect.escape() == CsvDialect.NONE && text.contains("\"")) {
        faults += NOT_ONE_QUOTATION.matcher(record.fields().get(i)).find() ? 1 : 0;
      }
    }
    return faults;
  }

  /**
   * Whether a dialect that is lax about quotes misreads a field that is properly quoted. A file
   * with both stray and proper quotes has no right reading.
   */
  boolean misreadsQuoted(SampleRecord record, boolean ragged) {
    boolean hasQuote = record.fields().stream().anyMatch(field -> field.contains("\""));
    if (dialect.quote() == CsvDialect.NONE) {
      return hasQuote && (ragged || hasCellWithin(record, '"'));
    }
    return dialect.escape() == CsvDialect.NONE
        && hasQuote
        && ((ragged && record.isMultiline())
            || record.fields().stream().anyMatch(ANOTHER_FIELD.asPredicate()));
  }

  /** Whether one cell starts with a quote and a later one ends with it, so they may be one. */
  static boolean splitsQuoted(List<String> bare, char quote) {
    boolean open = false;
    for (String field : bare) {
      String text = field.strip();
      boolean closes = !text.isEmpty() && text.charAt(text.length() - 1) == quote;
      if (open && closes) {
        return true;
      }
      open |= text.indexOf(quote) == 0 && !(closes && text.length() > 1);
    }
    return false;
  }

  static boolean hasCellWithin(SampleRecord record, char quote) {
    return record.bare().stream().anyMatch(field -> isWithin(field.strip(), quote));
  }

  /** Whether a cell may be part of one that an escape or single quotes hold together. */
  private static boolean mayBePart(String field) {
    return field.endsWith("\\") || field.startsWith("'") != field.endsWith("'");
  }

  private double ofBare(String text) {
    boolean escapeUnread =
        !dialect.hasEscapeCharacter() && (text.equals("\\N") || text.contains("\\\""));
    if (escapeUnread
        || isWithin(text, '"')
        || (isWithin(text, '\'')
            && StringUtils.containsAny(text.substring(1, text.length() - 1), "'\\"))) {
      return 1;
    }
    return text.startsWith("\"") || text.indexOf(dialect.quote()) == 0 ? STRAY : 0;
  }

  private static boolean isWithin(String text, char quote) {
    return text.length() > 1 && text.charAt(0) == quote && text.charAt(text.length() - 1) == quote;
  }
}
