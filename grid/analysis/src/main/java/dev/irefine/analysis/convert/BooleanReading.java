package dev.irefine.analysis.convert;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.json.JsonFields;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads words for yes and no, in any case.
 *
 * @param trueWords the user's own words for true, which come before the usual ones. So do {@code
 *     falseWords}
 */
public record BooleanReading(List<String> trueWords, List<String> falseWords) implements Reading {
  private static final Set<String> TRUE =
      words(
          "true t yes y 1 1.0 on ✓ ✔ ☑ ja wahr waar oui vrai sí sì si verdadero vero sim verdadeiro"
              + " tak ano kyllä igen evet da да так ναι はい 是 예 نعم");
  private static final Set<String> FALSE =
      words(
          "false f no n 0 0.0 off ✗ ✘ ☐ nein falsch nee onwaar nej nei non faux falso não"
              + " nie ne ei nem hayır nu нет не ні όχι いいえ 否 아니요 لا");

  static BooleanReading fromJson(JsonFields json) {
    return new BooleanReading(json.texts("trueWords"), json.texts("falseWords"));
  }

  @Override
  public TargetType type() {
    return TargetType.BOOLEAN;
  }

  @Override
  public @Nullable Boolean read(String text) {
    String word = key(text);
    boolean isTrue = trueWords.stream().map(BooleanReading::key).anyMatch(word::equals);
    if (isTrue || falseWords.stream().map(BooleanReading::key).anyMatch(word::equals)) {
      return isTrue;
    }
    return (TRUE.contains(word) || FALSE.contains(word)) ? TRUE.contains(word) : null;
  }

  @Override
  public String describe() {
    return "booleans";
  }

  @Override
  public List<List<String>> options() {
    return Stream.of(
            Stream.concat(Stream.of("--true"), trueWords.stream()).toList(),
            Stream.concat(Stream.of("--false"), falseWords.stream()).toList())
        .filter(option -> option.size() > 1)
        .toList();
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json = JsonFields.object().put("to", type().word());
    json.set("trueWords", JsonFields.array(trueWords));
    return json.set("falseWords", JsonFields.array(falseWords));
  }

  @Override
  public ReadingEvidence newEvidence() {
    return new BooleanEvidence(this);
  }

  /** The form in which words are compared. */
  public static String key(String text) {
    return AsciiForms.of(text).toLowerCase(Locale.ROOT);
  }

  private static Set<String> words(String list) {
    return Set.of(list.split(" ", -1));
  }
}
