package dev.irefine.grid.format;

import dev.irefine.grid.text.Numbers;
import dev.irefine.grid.vector.DictionaryVector;
import dev.irefine.grid.vector.Vector;
import dev.irefine.grid.vector.Vectors;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads text as a number only where it is plainly one. A leading zero or plus marks a code or a
 * telephone number, and a whole number too long for 64 bits would lose digits, so these stay text.
 */
public final class TypeGuess {
  private static final Pattern PLAIN =
      Pattern.compile("-?(?:(?:0|[1-9]\\d*+)|((?:0|[1-9]\\d*+)?(?:\\.\\d++)?(?:[eE][-+]?\\d++)?))");

  private TypeGuess() {}

  public static Vector apply(Vector text) {
    if (text instanceof DictionaryVector dictionary) {
      return DictionaryVector.of(apply(dictionary.entries()), dictionary.codes());
    }
    var cells = new @Nullable Object[text.size()];
    Arrays.setAll(cells, row -> text.get(row) instanceof String cell ? guess(cell) : text.get(row));
    return Vectors.of(cells);
  }

  private static Object guess(String text) {
    Number number = Numbers.parse(text);
    if (number == null || !Double.isFinite(number.doubleValue())) {
      return text;
    }
    Matcher plain = PLAIN.matcher(text);
    return plain.matches() && (number instanceof Long || plain.group(1) != null) ? number : text;
  }
}
