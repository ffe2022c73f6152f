package dev.irefine.model.error;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.apache.commons.lang3.Strings;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the name that a user probably meant. */
public final class Suggestions {
  private Suggestions() {}

  /**
   * The closest of {@code known}, ignoring case, if at most a third of the typed letters need an
   * edit.
   */
  public static Optional<String> closest(String typed, Collection<String> known) {
    String folded = typed.toLowerCase(Locale.ROOT);
    var distance = new LevenshteinDistance((typed.length() + 1) / 3);
    ToIntFunction<String> edits = name -> distance.apply(folded, name.toLowerCase(Locale.ROOT));
    return known.stream()
        .filter(name -> edits.applyAsInt(name) >= 0)
        .min(Comparator.comparingInt(edits));
  }

  /**
   * The one known name that contains the typed text, as toLowercase contains "lower". Empty if
   * several do.
   */
  private static Optional<String> containing(String typed, Collection<String> known) {
    List<String> found = known.stream().filter(name -> Strings.CI.contains(name, typed)).toList();
    return typed.length() > 2 && found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
  }

  /** A sentence that offers the likeliest name, or else {@code otherwise}. */
  public static String suggest(String typed, Collection<String> known, String otherwise) {
    return closest(typed, known)
        .or(() -> containing(typed, known))
        .map(name -> "Did you mean \"" + name + "\"?")
        .orElse(otherwise);
  }
}
