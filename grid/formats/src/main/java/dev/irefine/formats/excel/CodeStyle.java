package dev.irefine.formats.excel;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A postal code, a telephone number or the like, which becomes the text that the sheet shows.
 *
 * @param parts each a place for a digit, {@code 0} or {@code #}, or else literal text after a quote
 */
record CodeStyle(List<String> parts) implements NumberStyle {
  /** Padding, colours, conditions, and locales that name no currency. */
  private static final Pattern UNSEEN = Pattern.compile("(?s)[_*].|\\[(?!\\$[^-]).*]");

  /** Text after the digits is a unit, and a comma or a lone point belongs to a quantity. */
  private static final Pattern LAYOUT = Pattern.compile("[\\p{L}\\d(+ ./:-]*[0#][0#() ./:-]*[0#]");

  /** Zeros that pad, or groups that no quantity has. */
  private static final Pattern MARK = Pattern.compile("0.*[0#]|[0#][-)]");

  /** The code that a section of a format shows, if it shows one. */
  static Optional<NumberStyle> of(List<String> tokens) {
    List<String> parts =
        tokens.stream()
            .filter(token -> !UNSEEN.matcher(token).matches())
            .map(CodeStyle::part)
            .toList();
    // A literal zero stands as a one, so that it is not taken for a place.
    String layout =
        parts.stream()
            .map(part -> isPlace(part) ? part : part.substring(1).replace('0', '1'))
            .collect(joining())
            .strip();
    boolean decimal =
        StringUtils.countMatches(layout, '.') == 1
            && (tokens.contains(".") || !layout.contains("00."));
    return LAYOUT.matcher(layout).matches() && MARK.matcher(layout).find() && !decimal
        ? Optional.of(new CodeStyle(parts))
        : Optional.empty();
  }

  /** Digits fill the places from the right, and the first place takes all that are left. */
  @Override
  public Object read(Number number, DateSystem epoch) {
    if (!(number instanceof Long whole) || whole < 0) {
      return number;
    }
    long places = parts.stream().filter(CodeStyle::isPlace).count();
    long rest = whole;
    var shown = new StringBuilder();
    for (int at = parts.size() - 1; at >= 0; at--) {
      String part = parts.get(at);
      if (!isPlace(part)) {
        shown.insert(0, part.substring(1));
      } else if (rest > 0 || part.equals("0")) {
        places--;
        shown.insert(0, places == 0 ? rest : rest % 10);
        rest /= 10;
      }
    }
    return shown.toString().strip();
  }

  private static String part(String token) {
    if (isPlace(token)) {
      return token;
    }
    return '"' + (token.startsWith("\\") ? token.substring(1) : StringUtils.unwrap(token, '"'));
  }

  private static boolean isPlace(String part) {
    return part.equals("0") || part.equals("#");
  }
}
