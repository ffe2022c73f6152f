package dev.irefine.analysis.synthesis;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A format in which a text could be a date or a time.
 *
 * @param fields its letters in order, one for each field: {@code Mdy} for {@code M/d/yyyy}. A year
 *     of two digits is {@code u}
 */
record InputDateFormat(String pattern, String fields, double cost) {
  private static final Pattern MONTH =
      Pattern.compile(
          "(?i)jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(tember)?|oct(ober)?|nov(ember)?|dec(ember)?");
  private static final Pattern WEEKDAY =
      Pattern.compile("(?i)(mon|fri|sun)(day)?|tue(sday)?|wed(nesday)?|thu(rsday)?|sat(urday)?");
  private static final int MAX_TOKENS = 30;

  /** The orders of a date's fields, from the most usual to the least. */
  private static final List<String> DATES =
      List.of(
          "", "yMd", "Mdy", "dMy", "Mdu", "dMu", "yM", "My", "uMd", "Md", "dM", "Mu", "uM", "ydM",
          "M", "y", "d");

  private static final List<String> TIMES = List.of("", "Hm", "Hms", "HmsS", "H", "ms");

  /** Every order of fields that people write, with its cost. */
  private static final Map<String, Double> ORDERS = orders();

  /** The formats that have the text's shape, cheapest first. They may name no real day. */
  static List<InputDateFormat> of(String text) {
    List<String> tokens = Tokens.of(text.strip());
    var formats = new ArrayList<InputDateFormat>();
    if (tokens.size() <= MAX_TOKENS) {
      ORDERS.forEach(
          (fields, cost) -> new Alignment(tokens, fields, cost).format().ifPresent(formats::add));
    }
    formats.sort(comparingDouble(InputDateFormat::cost));
    return formats;
  }

  /** Texts of one shape have the same formats. */
  static String shape(String text) {
    return Tokens.of(text.strip()).stream()
        .map(
            token ->
                Tokens.isDigits(token)
                    ? "9".repeat(Math.max(2, token.length()))
                    : lettersFor(token).orElse(token))
        .collect(joining());
  }

  /** Whether it has each of some fields. */
  boolean has(String wanted) {
    String all = fields.replace('u', 'y') + (pattern.contains("EEE") ? "E" : "");
    return wanted.chars().allMatch(field -> all.indexOf(field) >= 0);
  }

  boolean isDayFirst() {
    return fields.contains("dM");
  }

  private static Optional<String> lettersFor(String word) {
    if (MONTH.matcher(word).matches()) {
      return Optional.of("MMM");
    } else if (WEEKDAY.matcher(word).matches()) {
      return Optional.of("EEE");
    }
    return word.matches("(?i)[ap]m") ? Optional.of("a") : Optional.empty();
  }

  private static Map<String, Double> orders() {
    var orders = new LinkedHashMap<String, Double>();
    for (String date : DATES) {
      for (String time : TIMES) {
        double cost = 0.08 * DATES.indexOf(date) + (TIMES.indexOf(time) > 3 ? 1 : 0);
        orders.putIfAbsent(date + time, cost);
        orders.putIfAbsent(time + date, cost + 0.3);
      }
    }
    orders.put("MdHmsy", 0.2);
    return orders;
  }

  /** Gives each token of a text the next fields of one order. */
  private static final class Alignment {
    private final List<String> tokens;
    private final String fields;
    private final boolean hasAmPm;
    private final StringBuilder pattern = new StringBuilder();
    private double cost;
    private int next;

    Alignment(List<String> tokens, String fields, double cost) {
      this.tokens = tokens;
      this.fields = fields;
      this.cost = cost;
      this.hasAmPm =
          tokens.stream()
              .anyMatch(token -> token.equalsIgnoreCase("am") || token.equalsIgnoreCase("pm"));
    }

    Optional<InputDateFormat> format() {
      for (int i = 0; i < tokens.size(); i++) {
        if (!(Tokens.isDigits(tokens.get(i)) ? takeNumber(i) : takeOther(tokens.get(i)))) {
          return Optional.empty();
        }
      }
      boolean isEmpty = fields.isEmpty() && !pattern.toString().equals("EEE");
      if (next < fields.length() || isEmpty || (hasAmPm && !fields.contains("H"))) {
        return Optional.empty();
      }
      boolean isNumber = String.join("", tokens).matches("-?\\d{1,7}|-?\\d+[.,]\\d+");
      boolean isEuropean = fields.startsWith("dM") && tokens.contains(".");
      double total = cost + (isNumber ? 2 : 0) - (isEuropean ? 0.12 : 0);
      return Optional.of(new InputDateFormat(pattern.toString(), fields, total));
    }

    private boolean takeOther(String token) {
      Optional<String> letters = lettersFor(token);
      if (letters.equals(Optional.of("MMM")) && !fields.startsWith("M", next++)) {
        return false;
      } else if (letters.isEmpty() && Tokens.isWord(token)) {
        cost += token.length() <= 3 ? 0.3 : 1.5;
        pattern.append('\'').append(token).append('\'');
      } else {
        pattern.append(letters.orElse(token.replace("'", "''")));
      }
      return true;
    }

    /** A long number may hold several fields, as 20210304 does. */
    private boolean takeNumber(int i) {
      int digits = tokens.get(i).length();
      if (next == fields.length() || !fitsPunctuation(i)) {
        return false;
      } else if (fields.charAt(next) == 'S' || digits <= 2) {
        char field = fields.charAt(next++);
        // toDate would take the format "ha" for the name of a language.
        boolean isDoubled = "ums".indexOf(field) >= 0 || (hasAmPm && fields.equals("H"));
        pattern.append(field == 'S' ? "SSS" : letters(field, isDoubled ? 2 : 1));
        return field != 'y';
      }
      if (fields.charAt(next) == 'H' && fields.matches("[Md]+H.*|H[ms]*[Md]+")) {
        // In 4 Mar 2021 the last number is the year, and not 20:21.
        return false;
      }
      cost += digits == 4 && "Mdu".indexOf(fields.charAt(next)) >= 0 ? 0.9 : 0;
      while (digits > 0 && next < fields.length()) {
        char field = fields.charAt(next++);
        int width = field == 'y' ? 4 : digits % 2 == 1 ? 1 : 2;
        pattern.append(letters(field, width));
        cost += field == 'm' ? 0.3 : 0;
        digits -= width;
      }
      return digits == 0;
    }

    /** Colons belong to times, and a time without them is less usual. */
    private boolean fitsPunctuation(int i) {
      char field = fields.charAt(next);
      String before = i == 0 ? "" : tokens.get(i - 1);
      boolean isBeforeColon = i + 1 < tokens.size() && tokens.get(i + 1).equals(":");
      if (field == 'S') {
        return before.equals(".") || before.equals(",");
      } else if ((field == 'm' && next > 0) || field == 's') {
        cost += before.equals(":") ? 0 : 1.2;
        return ":.h-_".contains(before);
      }
      cost += field == 'H' && tokens.get(i).length() <= 2 && !isBeforeColon && !hasAmPm ? 1 : 0;
      return "Hmy".indexOf(field) >= 0 || !(isBeforeColon || before.equals(":"));
    }

    private String letters(char field, int width) {
      return String.valueOf(field == 'u' ? 'y' : field == 'H' && hasAmPm ? 'h' : field)
          .repeat(width);
    }
  }
}
