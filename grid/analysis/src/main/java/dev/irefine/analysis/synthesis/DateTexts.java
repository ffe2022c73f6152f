package dev.irefine.analysis.synthesis;

import dev.irefine.model.cell.Cells;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What in the input columns could be a date or a time. */
final class DateTexts {
  private static final String MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*";
  private static final String TIME = "\\d\\d?:\\d\\d(?::\\d\\d)?";

  /** Dates and times within a longer text. */
  private static final List<String> EMBEDDED =
      List.of(
          "/\\d+[-\\/.]\\d+[-\\/.]\\d+/",
          "/\\d+[-\\/.]\\d+[-\\/.]\\d+[ T]" + TIME + "(?: ?[AP]M)?/i",
          "/" + TIME + "(?: ?[AP]M)?/i",
          "/\\d\\d?[-\\/ ]\\p{L}{3,9}[-\\/ ,]+\\d{2,4}/",
          "/\\p{L}{3,9}\\.? \\d\\d?,? \\d{4}/",
          "/\\d{8}/",
          "/\\b" + MONTH + "/i");

  /** Spellings that no format reads, each with the code that removes it. */
  private static final List<Map.Entry<Pattern, String>> REPAIRS =
      List.of(
          Map.entry(
              Pattern.compile("\\d(st|nd|rd|th)\\b"), ".replace(/(?<=\\d)(st|nd|rd|th)/, \"\")"),
          Map.entry(Pattern.compile("(?i)\\bsept\\b"), ".replace(/Sept\\b/i, \"Sep\")"),
          Map.entry(Pattern.compile("(?i)\\b[ap]\\.m\\."), ".replace(/\\.m\\./i, \"m\")"),
          Map.entry(
              Pattern.compile(":\\d\\d(\\.\\d+)? ?[-+]\\d\\d:?\\d\\d$"),
              ".replace(/ ?[-+]\\d\\d:?\\d\\d$/, \"\")"));

  private DateTexts() {}

  /** Cells that are dates already, and numbers that count seconds or a spreadsheet's days. */
  static List<Formula> datesWithoutFormat(List<InputColumn> columns, Specification specification) {
    var dates = new ArrayList<Formula>();
    for (InputColumn column : columns) {
      String example = Cells.label(column.cell().value(specification.firstRow()));
      Formula number = column.cell().then(".toNumber()", 0.3);
      dates.add(column.cell());
      if (example.matches("\\d{9,10}")) {
        dates.add(number.within("timeSinceUnixEpochToDate(", ")", 1.5));
      } else if (example.matches("\\d{12,13}")) {
        dates.add(number.within("timeSinceUnixEpochToDate(", ", \"millisecond\")", 1));
      } else if (example.matches("\\d{5}(\\.\\d+)?")) {
        // A spreadsheet numbers 1 January 1970 as day 25569.
        dates.add(number.within("timeSinceUnixEpochToDate(round((", " - 25569) * 86400))", 3));
      }
    }
    dates.removeIf(date -> !specification.gives(date, OffsetDateTime.class));
    return dates;
  }

  static List<Formula> of(List<InputColumn> columns, Specification specification) {
    var texts = new ArrayList<Formula>();
    for (InputColumn column : columns) {
      Formula text = column.text();
      for (Map.Entry<Pattern, String> repair : REPAIRS) {
        text =
            specification.anyMatches(text, repair.getKey())
                ? text.then(repair.getValue(), 0.1)
                : text;
      }
      texts.add(column.text());
      texts.add(text);
      for (String regex : EMBEDDED) {
        Formula found = text.then(".find(" + regex + ")", regex.contains(MONTH) ? 1.6 : 0.9);
        texts.add(found.then("[0]", 0.4));
        texts.add(found.then("[-1]", 0.45));
      }
    }
    if (columns.size() > 1) {
      var parts = new ArrayList<Object>();
      for (InputColumn column : columns) {
        parts.addAll(List.of(parts.isEmpty() ? "(" : " + \" \" + ", column.text()));
      }
      parts.add(")");
      texts.add(columns.get(0).text().pool().of(0.8, parts.toArray()));
    }
    texts.removeIf(text -> specification.texts(text) == null);
    return specification.distinct(texts, 4 + 2 * columns.size());
  }
}
