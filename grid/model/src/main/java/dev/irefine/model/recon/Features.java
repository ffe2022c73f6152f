package dev.irefine.model.recon;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.text.Levenshtein;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How well the best candidate matches the text that was searched for, by OpenRefine's measures.
 *
 * @param nameWordDistance the share of words in common, so that 1 is the closest
 */
public record Features(
    boolean typeMatch, boolean nameMatch, long nameLevenshtein, double nameWordDistance)
    implements Serializable {
  private static final Set<String> STOP_WORDS =
      Set.of("a", "and", "at", "by", "in", "of", "on", "the");

  /**
   * Compares a text with its best candidate.
   *
   * @param type the id of the type that was asked for, or the empty string
   */
  public static Features of(String text, String type, Candidate best) {
    Set<String> textWords = words(text);
    Set<String> nameWords = words(best.name());
    double shared = (double) textWords.stream().filter(nameWords::contains).count();
    return new Features(
        best.types().contains(type),
        text.equalsIgnoreCase(best.name()),
        Levenshtein.distanceIgnoringCase(text, best.name()),
        shared / Math.max(1, Math.max(textWords.size(), nameWords.size())));
  }

  static Features read(JsonFields json) {
    return new Features(
        json.flag("typeMatch"),
        json.flag("nameMatch"),
        json.wholeNumber("nameLevenshtein"),
        json.number("nameWordDistance", 0));
  }

  public ObjectNode toJson() {
    return JsonFields.object()
        .put("typeMatch", typeMatch)
        .put("nameMatch", nameMatch)
        .put("nameLevenshtein", nameLevenshtein)
        .put("nameWordDistance", nameWordDistance);
  }

  private static Set<String> words(String text) {
    return Arrays.stream(text.toLowerCase(Locale.ROOT).split("\\s+"))
        .filter(word -> !STOP_WORDS.contains(word))
        .collect(Collectors.toSet());
  }
}
