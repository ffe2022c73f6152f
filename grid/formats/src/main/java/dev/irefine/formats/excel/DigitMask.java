package dev.irefine.formats.excel;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A number format that lays out the digits of a postal code, a telephone number or the like. Such a
 * number is read as the text that the sheet shows, so it keeps its leading zeros.
 *
 * @param parts each is a digit placeholder, {@code 0} or {@code #}, or a quote mark followed by
 *     literal text
 */
record DigitMask(List<String> parts) implements NumberStyle {
  /** Tokens that show nothing: padding, colours, conditions, and locales without a currency. */
  private static final Pattern INVISIBLE = Pattern.compile("(?s)[_*].|\\[(?!\\$[^-]).*]");

  /**
   * The shape of a mask. A unit after the digits or a thousands separator marks a quantity instead.
   */
  private static final Pattern LAYOUT = Pattern.compile("[\\p{L}\\d(+ ./:-]*[0#][0#() ./:-]*[0#]");

  /** What a mask must have: padding zeros, or digit groups that end in a hyphen or a bracket. */
  private static final Pattern MARK = Pattern.compile("0.*[0#]|[0#][-)]");

  /** Parses one section of a number format, if that section is a digit mask. */
  static Optional<NumberStyle> of(List<String> tokens) {
    List<String> parts =
        tokens.stream()
            .filter(token -> !INVISIBLE.matcher(token).matches())
            .map(DigitMask::part)
            .toList();
    // A literal zero is replaced by a one, so that it is not mistaken for a placeholder.
    String layout =
        parts.stream()
            .map(part -> isPlaceholder(part) ? part : part.substring(1).replace('0', '1'))
            .collect(joining())
            .strip();
    boolean decimal =
        StringUtils.countMatches(layout, '.') == 1
            && (tokens.contains(".") || !layout.contains("00."));
    return LAYOUT.matcher(layout).matches() && MARK.matcher(layout).find() && !decimal
        ? Optional.of(new DigitMask(parts))
        : Optional.empty();
  }

  /**
   * Fills the placeholders with digits from the right. The leftmost one takes all remaining digits.
   */
  @Override
  public Object read(Number number, DateSystem dateSystem) {
    if (!(number instanceof Long whole) || whole < 0) {
      return number;
    }
    long places = parts.stream().filter(DigitMask::isPlaceholder).count();
    long rest = whole;
    var shown = new StringBuilder();
    for (int at = parts.size() - 1; at >= 0; at--) {
      String part = parts.get(at);
      if (!isPlaceholder(part)) {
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
    if (isPlaceholder(token)) {
      return token;
    }
    return '"' + (token.startsWith("\\") ? token.substring(1) : StringUtils.unwrap(token, '"'));
  }

  private static boolean isPlaceholder(String part) {
    return part.equals("0") || part.equals("#");
  }
}
