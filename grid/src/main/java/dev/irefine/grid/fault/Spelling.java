package dev.irefine.grid.fault;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the name that a user probably meant. */
public final class Spelling {
  private Spelling() {}

  /** The closest of {@code known}, ignoring case, if it is within a third of its letters. */
  public static Optional<String> closest(String typed, Collection<String> known) {
    String folded = typed.toLowerCase(Locale.ROOT);
    var distance = new LevenshteinDistance((typed.length() + 1) / 3);
    ToIntFunction<String> edits = name -> distance.apply(folded, name.toLowerCase(Locale.ROOT));
    return known.stream()
        .filter(name -> edits.applyAsInt(name) >= 0)
        .min(Comparator.comparingInt(edits));
  }

  /** A sentence that offers the closest name, or else {@code otherwise}. */
  public static String suggest(String typed, Collection<String> known, String otherwise) {
    return closest(typed, known).map(name -> "Did you mean \"" + name + "\"?").orElse(otherwise);
  }
}
