package dev.irefine.model.error;

import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** Numbers and lists as messages spell them, the same in every locale. */
public final class Words {
  private Words() {}

  public static String number(long number) {
    // A facet shows hundreds of small counts, and a format is slow to parse.
    return number >= 0 && number < 1000
        ? Long.toString(number)
        : String.format(Locale.US, "%,d", number);
  }

  /** Such as {@code 1 row} or {@code 1,204 cells}. */
  public static String count(long number, String noun) {
    return number(number) + " " + noun + (number == 1 ? "" : "s");
  }

  /** Such as {@code a, b and c}. */
  public static String list(Collection<?> items) {
    List<String> words = items.stream().map(String::valueOf).toList();
    int last = words.size() - 1;
    return last < 1
        ? String.join("", words)
        : String.join(", ", words.subList(0, last)) + " and " + words.get(last);
  }
}
