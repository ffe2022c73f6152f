package dev.irefine.analysis.synthesis;

import static java.util.Comparator.comparingDouble;

import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the formats in which the examples' dates give a part of each output. */
final class OutputDateFormats {
  private static final int PER_SPAN = 4;
  private static final int MAX_LITERAL_TOKENS = 4;
  private static final int MAX_STEPS = 3000;

  private static final List<Field> FIELDS =
      List.of(
          new Field("yyyy", 'y', 0),
          new Field("yy", 'y', 0.3),
          new Field("MMMM", 'M', 0.02),
          new Field("MMM", 'M', 0),
          new Field("MM", 'M', 0.1),
          new Field("M", 'M', 0.11),
          new Field("dd", 'd', 0.12),
          new Field("d", 'd', 0.13),
          new Field("EEEE", 'E', 0),
          new Field("EEE", 'E', 0),
          new Field("HH", 'H', 0.1),
          new Field("H", 'H', 0.12),
          new Field("hh", 'H', 0.16),
          new Field("h", 'H', 0.14),
          new Field("mm", 'm', 0.1),
          new Field("m", 'm', 0.4),
          new Field("ss", 's', 0.15),
          new Field("s", 's', 0.5),
          new Field("SSS", 'S', 0.3),
          new Field("a", 'a', 0),
          new Field("Q", 'Q', 2),
          new Field("D", 'D', 1.5),
          new Field("DDD", 'D', 1.6),
          new Field("w", 'w', 2.2),
          new Field("ww", 'w', 2.4));

  private final Specification specification;
  private final List<String> outputs;
  private final Map<Field, List<String>> rendered = new LinkedHashMap<>();
  private final Map<List<Integer>, List<Found>> bySpan = new LinkedHashMap<>();
  private int steps;

  private OutputDateFormats(List<OffsetDateTime> dates, Specification specification) {
    this.specification = specification;
    this.outputs = specification.outputs();
    for (Field field : FIELDS) {
      List<String> texts = dates.stream().map(field.formatter::format).toList();
      if (specification.containsIgnoringCase(texts)) {
        rendered.put(field, texts);
      }
    }
  }

  /**
   * A format, with what it gives for the examples.
   *
   * @param kinds a letter for each field in it
   */
  record Found(
      String pattern, List<String> letters, String kinds, List<String> texts, double cost) {
    private Found plus(String code, List<String> more, double addedCost) {
      List<String> longer =
          IntStream.range(0, more.size()).mapToObj(i -> texts.get(i) + more.get(i)).toList();
      return new Found(pattern + code, letters, kinds, longer, cost + addedCost);
    }

    private Found plus(Field field, List<String> more, double addedCost) {
      Found longer = plus(field.letters, more, addedCost);
      List<String> all = Stream.concat(letters.stream(), Stream.of(field.letters)).toList();
      return new Found(longer.pattern, all, kinds + field.kind, longer.texts, longer.cost);
    }

    /** The cost, with more for a format that people would not write. */
    double totalCost() {
      boolean mixesPadding =
          letters.containsAll(List.of("M", "dd")) || letters.containsAll(List.of("MM", "d"));
      boolean padsBesideName = letters.contains("dd") && pattern.matches(".*(MMM dd|dd MMM).*");
      boolean skipsField = kinds.matches(".*([^m]s|[^s]S|[^H]m).*|[ms].*H.*");
      boolean twelveHours = letters.contains("h") || letters.contains("hh");
      return cost
          + (mixesPadding ? 0.3 : 0)
          + (padsBesideName ? 0.05 : 0)
          + (twelveHours != kinds.contains("a") ? 0.4 : 0)
          + (skipsField ? 2 : 0);
    }
  }

  static List<Found> of(List<OffsetDateTime> dates, Specification specification) {
    var search = new OutputDateFormats(dates, specification);
    String output = specification.firstOutput();
    var empty = new Found("", List.of(), "", Collections.nCopies(dates.size(), ""), 0.5);
    for (int start = 0; start < output.length(); start++) {
      if (Tokens.isBoundary(output, start)) {
        search.addFields(empty, start, start);
      }
    }
    return search.bySpan.values().stream()
        .flatMap(found -> found.stream().sorted(comparingDouble(Found::totalCost)).limit(PER_SPAN))
        .toList();
  }

  private void addFields(Found prefix, int start, int at) {
    String output = outputs.get(0);
    rendered.forEach(
        (field, texts) -> {
          String text = texts.get(0);
          int end = at + text.length();
          boolean abuts = !Tokens.isBoundary(output, at) || !Tokens.isBoundary(output, end);
          if (prefix.kinds.indexOf(field.kind) < 0
              && output.regionMatches(true, at, text, 0, text.length())
              && !(abuts && field.letters.length() == 1 && !(field.kind == 'H' && at == start))) {
            extend(prefix.plus(field, texts, field.costAfter(output.substring(0, at))), start, end);
          }
        });
  }

  private void extend(Found format, int start, int at) {
    if (steps++ > MAX_STEPS || !specification.containsIgnoringCase(format.texts)) {
      return;
    }
    String output = outputs.get(0);
    if (Tokens.isBoundary(output, at)) {
      record(format, start, at);
    }
    addFields(format, start, at);
    Found longer = format;
    int end = at;
    List<String> tokens =
        Tokens.isBoundary(output, at) ? Tokens.of(output.substring(at)) : List.of();
    for (String token : tokens.subList(0, Math.min(tokens.size(), MAX_LITERAL_TOKENS))) {
      boolean isZeros = token.matches("0{2,3}|59");
      if (Tokens.isDigits(token) && !isZeros) {
        return;
      }
      double cost =
          isZeros
              ? 0.9
              : !Tokens.isWord(token) ? 0.02 : token.length() == 1 ? 0.5 : 1 + token.length();
      longer = longer.plus(literal(token), Collections.nCopies(outputs.size(), token), cost);
      end += token.length();
      if (isZeros || token.equals("Z")) {
        record(longer, start, end);
      }
      addFields(longer, start, end);
    }
  }

  private void record(Found format, int start, int end) {
    bySpan.computeIfAbsent(List.of(start, end), span -> new ArrayList<>()).add(format);
  }

  private static String literal(String token) {
    boolean needsQuotes = Character.isLetter(token.charAt(0)) || "[]{}#".contains(token);
    return needsQuotes ? "'" + token + "'" : token.replace("'", "''");
  }

  private record Field(String letters, char kind, double cost, DateTimeFormatter formatter) {
    private static final Pattern LABEL = Pattern.compile("(?i)(q|qtr|quarter|w|wk|week)[ .]*$");

    Field(String letters, char kind, double cost) {
      this(letters, kind, cost, DateTimeFormatter.ofPattern(letters, Locale.US));
    }

    /** A quarter or a week is likely only after a word that says so. */
    double costAfter(String before) {
      Matcher label = LABEL.matcher(before);
      boolean isLabelled =
          "Qw".indexOf(kind) >= 0
              && label.find()
              && label.group().regionMatches(true, 0, letters, 0, 1);
      return isLabelled ? 0.02 * letters.length() : cost;
    }
  }
}
