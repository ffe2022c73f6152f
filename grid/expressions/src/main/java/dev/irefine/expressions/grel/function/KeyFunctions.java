package dev.irefine.expressions.grel.function;

import static dev.irefine.expressions.grel.function.FunctionBuilder.function;
import static dev.irefine.expressions.grel.function.ParameterType.STRING;
import static dev.irefine.expressions.grel.function.ParameterType.TEXT;

import com.google.common.base.Preconditions;
import dev.irefine.expressions.grel.value.Values;
import dev.irefine.expressions.keys.Fingerprints;
import dev.irefine.expressions.keys.Languages;
import dev.irefine.expressions.keys.Phonetic;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.error.Words;
import dev.irefine.model.text.Levenshtein;
import dev.irefine.model.text.Similarities;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Functions that give similar strings the same key, or measure how much they differ. */
final class KeyFunctions {
  /** Comparing takes quadratic time, and the library cannot be interrupted. */
  private static final int MAX_COMPARED = 10_000;

  private static final ParameterType<Phonetic> ENCODER =
      ParameterType.oneOfAnyCase(
          Arrays.stream(Phonetic.values())
              .collect(Collectors.toMap(Phonetic::label, encoder -> encoder)));
  private static final ParameterType<Integer> GRAM_SIZE =
      ParameterType.of(
          "a number",
          value ->
              value == null
                  ? 1
                  : value instanceof Number n
                      ? n.intValue()
                      : Integer.parseInt(Values.text(value)));

  static final List<FunctionDefinition> ALL =
      List.of(
          function(
                  "fingerprint(text)",
                  "A key for matching spellings: the words in alphabetical order, each once, without capitals, accents or punctuation.")
              .example("'Tools, ACMÉ tools'.fingerprint()", "acme tools")
              .nullIfLenient()
              .as(TEXT, Fingerprints::ofWords),
          function(
                  "ngramFingerprint(text, n?)",
                  "Like fingerprint, but made of every n consecutive characters instead of words.")
              .example("'Banana'.ngramFingerprint(2)", "anbana")
              .needs("a whole number of characters, from 1")
              .nullIfLenient()
              .as(TEXT, GRAM_SIZE.or(1), Fingerprints::ofNgrams),
          function(
                  "normalize(string)",
                  "Removes accents, and replaces special forms such as ﬁ with plain letters.")
              .example("'Crème ﬁne'.normalize()", "Creme fine")
              .as(STRING, Fingerprints::withoutDiacritics),
          function(
                  "urlify(text)",
                  "Makes text fit for a web address, as OpenRefine's RDF extension does. It keeps a to z, digits and dashes, and spaces become dashes.")
              .example("'Le Havre (FR)'.urlify()", "le-havre-fr")
              .as(TEXT, KeyFunctions::urlify),
          function(
                  "phonetic(text, encoder?)",
                  "A key for how the text sounds. The encoder is metaphone3 (the default), metaphone, doublemetaphone, soundex,"
                      + " cologne-phonetic, daitch-mokotoff or beider-morse.")
              .example("'Knight'.phonetic()", "NT")
              .needs(
                  "letters from A to Z for soundex, so add normalize() first, and at most 1,000 characters for beider-morse")
              .as(TEXT, ENCODER.or("metaphone3"), (text, encoder) -> encoder.encode(text)),
          function(
                  "levenshteinDistance(a, b)",
                  "How many characters must be added, removed or changed to turn a into b. Case is ignored.")
              .example("levenshteinDistance('harbour', 'Harbor')", "1.0")
              .as(STRING, STRING, (a, b) -> (double) Levenshtein.distanceIgnoringCase(a, b)),
          function(
                  "damerauLevenshteinDistance(a, b)",
                  "Like levenshteinDistance, but swapping two neighbouring characters is one change. Case is ignored.")
              .example("damerauLevenshteinDistance('Smith', 'smtih')", "1")
              .needs("texts of at most " + Words.number(MAX_COMPARED) + " characters")
              .as(TEXT, TEXT, (a, b) -> (long) Similarities.edits(compared(a), compared(b))),
          function(
                  "jaroWinklerSimilarity(a, b)",
                  "How alike two names are, from 0 to 1. A shared beginning counts most. Case is ignored.")
              .example("round(100 * jaroWinklerSimilarity('Martha', 'marhta'))", "96")
              .needs("texts of at most " + Words.number(MAX_COMPARED) + " characters")
              .as(TEXT, TEXT, (a, b) -> Similarities.jaroWinkler(compared(a), compared(b))),
          function(
                  "jaccardSimilarity(a, b)",
                  "The share of all their words that two texts have in common, from 0 to 1. Order, case, accents and punctuation are ignored.")
              .example("jaccardSimilarity('Museum of Art', 'art museum, Oslo')", "0.5")
              .as(
                  TEXT,
                  TEXT,
                  (a, b) ->
                      Similarities.jaccard(
                          Similarities.words(Fingerprints.ofWords(a), Fingerprints.ofWords(b)))),
          function(
                  "detectLanguage(string)",
                  "Guesses the language, and gives its code. It needs a sentence or more.")
              .example("'Это совсем короткое предложение'.detectLanguage()", "ru")
              .as(STRING, KeyFunctions::language));

  private KeyFunctions() {}

  private static String compared(String text) {
    Preconditions.checkArgument(text.length() <= MAX_COMPARED);
    return text.toLowerCase(Locale.ROOT);
  }

  private static Object urlify(String text) {
    String dashed = text.toLowerCase(Locale.ROOT).replaceAll("\\s", "-");
    return text.isEmpty()
        ? new CellError("urlify needs some text")
        : dashed.replaceAll("[^a-z0-9-]", "").replaceAll("-+", "-");
  }

  private static Object language(String text) {
    String language = Languages.detect(text);
    return language == null ? new CellError("detectLanguage is not sure of this text") : language;
  }
}
