package dev.irefine.model.error;

import java.util.Collection;
import java.util.List;

/** Numbers and lists as messages spell them, the same in every locale. */
public final class Words {
  private Words() {}

  public static String number(long number) {
    // A facet shows hundreds of counts, and String.format would parse its pattern for each.
    var digits = new StringBuilder(Long.toString(number));
    for (int at = digits.length() - 3; at > (number < 0 ? 1 : 0); at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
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
