package dev.irefine.magics.syntax;

import dev.irefine.model.cell.CellJson;
import dev.irefine.model.cell.Cells;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One argument.
 *
 * @param value a string, unless it was written with {@code json:}
 * @param isOption whether it was an unquoted {@code --word}
 * @param isWildcard whether it was an unquoted {@code *}, or is a column that one stands for
 */
public record Word(@Nullable Object value, boolean isOption, boolean isWildcard) {
  static final String WILDCARD = "*";

  private static final Pattern PLAIN = Pattern.compile("(?!--|json:|[=#*]$|[\"'])[^\\s\\p{Z}$]+");

  public Word(@Nullable Object value, boolean isOption) {
    this(value, isOption, /* isWildcard= */ false);
  }

  static Word wildcard(String text) {
    return new Word(text, /* isOption= */ false, /* isWildcard= */ true);
  }

  public String text() {
    return Cells.label(value);
  }

  /** Writes a value as an argument that parses back to the same value, and never as syntax. */
  public static String quote(@Nullable Object value) {
    if (!(value instanceof String text) || text.chars().anyMatch(Character::isISOControl)) {
      return "json:" + CellJson.write(value).toString().replace("${", "\\u0024{");
    }
    return PLAIN.matcher(text).matches() ? text : "'" + text.replace("'", "''") + "'";
  }

  /** The keyword for an enum constant: its name in lower case, with dashes. */
  public static String keyword(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
