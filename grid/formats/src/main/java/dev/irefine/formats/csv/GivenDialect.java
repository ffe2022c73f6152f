package dev.irefine.formats.csv;

import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.SharedOptions;
import dev.irefine.model.error.Refusal;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The parts of the dialect that the options give, and how the options spell them.
 *
 * @param isExact whether the options ask for the table as OpenRefine reads it, with nothing guessed
 */
record GivenDialect(
    Optional<String> separator,
    Optional<Character> quote,
    Optional<Character> escape,
    boolean isExact) {
  private static final Map<String, String> SEPARATORS =
      Map.of("tab", "\t", "spaces", CsvDialect.SPACES, "none", "");
  private static final Map<String, Character> CHARACTERS =
      Map.of("none", CsvDialect.NONE, "backslash", '\\');

  static GivenDialect of(LoadOptions options) {
    Optional<String> separator = options.text(SharedOptions.SEPARATOR).map(GivenDialect::separator);
    Optional<Character> quote =
        options.text(CsvFormat.QUOTE).map(word -> character("--quote", word));
    Optional<Character> escape =
        options.text(CsvFormat.ESCAPE).map(word -> character("--escape", word));
    if (separator.isPresent()
        && (separator.get().indexOf(quote.orElse('"')) >= 0
            || separator.get().indexOf(escape.orElse(CsvDialect.NONE)) >= 0)) {
      throw new Refusal(
          "load",
          "the separator cannot hold the quote or the escape character. Check --separator, or give --quote none.");
    }
    boolean exact =
        separator.isPresent()
            && options.givenHeaderRow().isPresent()
            && options.has(SharedOptions.KEEP_BLANK_ROWS);
    return new GivenDialect(
        separator, exact ? quote.or(() -> Optional.of('"')) : quote, escape, exact);
  }

  /** With the separator that the file itself names, unless one is given. */
  GivenDialect orSeparator(String named) {
    return new GivenDialect(separator.or(() -> Optional.of(named)), quote, escape, isExact);
  }

  Optional<Character> escapeFor(char chosenQuote) {
    return isExact ? escape.or(() -> Optional.of(chosenQuote)) : escape;
  }

  /** As {@code --separator} takes it. */
  static String spell(String separator) {
    return wordFor(SEPARATORS, separator).orElse('"' + separator + '"');
  }

  /** As {@code --quote} and {@code --escape} take it. */
  static String spell(char character) {
    return wordFor(CHARACTERS, character)
        .orElse(character == '"' ? "'\"'" : "\"" + character + "\"");
  }

  private static <T> Optional<String> wordFor(Map<String, T> words, T value) {
    return words.keySet().stream().filter(word -> value.equals(words.get(word))).findFirst();
  }

  private static String separator(String word) {
    if (word.isEmpty() || word.chars().anyMatch(c -> c == '\r' || c == '\n' || c == 0)) {
      throw new Refusal(
          "load",
          "a separator cannot be empty or hold a line break. Give its characters, or one of the words tab, spaces and none.");
    }
    return SEPARATORS.getOrDefault(word.toLowerCase(Locale.ROOT), word.replace("\\t", "\t"));
  }

  private static char character(String option, String word) {
    Character named = CHARACTERS.get(word.toLowerCase(Locale.ROOT));
    if (named != null) {
      return named;
    } else if (!word.matches("\\p{Punct}")) {
      throw new Refusal(
          "load",
          "%s cannot be \"%s\". Give one ASCII punctuation mark, or the word backslash or none."
              .formatted(option, word));
    }
    return word.charAt(0);
  }
}
