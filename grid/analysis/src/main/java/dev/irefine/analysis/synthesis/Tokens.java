package dev.irefine.analysis.synthesis;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Cuts text into runs of letters, runs of digits, and single other characters. */
final class Tokens {
  private static final Pattern TOKEN = Pattern.compile("(?s)[\\p{L}\\p{M}]+|[0-9]+|.");
  private static final Pattern SEPARATOR = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

  private Tokens() {}

  static List<String> of(String text) {
    return matches(TOKEN, text);
  }

  /** The runs of letters and the runs of digits. */
  static List<String> words(String text) {
    return of(text).stream().filter(Tokens::isWord).toList();
  }

  static boolean isWord(String token) {
    return Character.isLetterOrDigit(token.codePointAt(0));
  }

  static boolean isDigits(String token) {
    return token.charAt(0) >= '0' && token.charAt(0) <= '9';
  }

  /** What stands between the words of some texts: each character, and each short run. */
  static Set<String> separators(List<String> texts) {
    var separators = new LinkedHashSet<String>();
    for (String text : texts) {
      for (String run : matches(SEPARATOR, text)) {
        if (run.length() <= 4) {
          separators.add(run);
        }
        separators.addAll(of(run));
      }
    }
    return separators;
  }

  /** Whether a position is not inside a word. A capital after a small letter starts a word. */
  static boolean isBoundary(String text, int position) {
    if (position <= 0 || position >= text.length()) {
      return true;
    }
    char before = text.charAt(position - 1);
    char after = text.charAt(position);
    if (Character.isLetter(before) && Character.isLetter(after)) {
      return Character.isLowerCase(before) && Character.isUpperCase(after);
    }
    return !(Character.isDigit(before) && Character.isDigit(after));
  }

  /** The text with {@code a} for each run of letters, and {@code 9} for each run of digits. */
  static String shape(String text) {
    return of(text).stream()
        .map(token -> isDigits(token) ? "9" : isWord(token) ? "a" : token)
        .collect(joining());
  }

  /** A regular expression, as GREL writes it between slashes, for exactly this text. */
  static String quoteRegex(String text) {
    return text.replaceAll("[\\\\/.*+?^$|()\\[\\]{}]", "\\\\$0")
        .replace("\n", "\\n")
        .replace("\r", "\\r");
  }

  static List<String> matches(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(MatchResult::group).toList();
  }
}
