package dev.irefine.analysis.synthesis;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Lists;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Compares one input with its output, to propose what an expression could search for. */
final class Landmarks {
  private static final int MAX_PROPOSALS = 6;
  private static final int MAX_TOKENS = 12;

  private Landmarks() {}

  /**
   * Regular expressions for the parts of the output that occur in the input, such as {@code
   * \d{3}-\d{4}} for 010-2233.
   */
  static Set<String> shapesOfOutput(String input, String output) {
    var shapes = new LinkedHashSet<String>();
    Stream.of(List.of(output), List.of(StringUtils.split(output)), Tokens.words(output))
        .flatMap(List::stream)
        .distinct()
        .filter(part -> input.contains(part) && Tokens.of(part).size() <= MAX_TOKENS)
        .filter(part -> part.chars().anyMatch(Character::isDigit) || isCapitals(part))
        .limit(MAX_PROPOSALS)
        .forEach(
            part -> {
              String exact = regex(part, /* fixesLengths= */ true);
              boolean isWhole = Tokens.isWord(part) && Tokens.isWord(StringUtils.reverse(part));
              shapes.add(isWhole ? "\\b" + exact + "\\b" : exact);
              shapes.add(exact);
              shapes.add(regex(part, /* fixesLengths= */ false));
            });
    return shapes;
  }

  /** The words that stand just before or after the output in the input, such as {@code id=}. */
  static Set<String> besideOutput(String input, String output) {
    var landmarks = new LinkedHashSet<String>();
    for (String word : Tokens.words(output)) {
      int start = input.indexOf(word);
      int end = start + word.length();
      if (start >= 0 && Tokens.isBoundary(input, start) && Tokens.isBoundary(input, end)) {
        List<String> before = Lists.reverse(Tokens.of(input.substring(0, start)));
        landmarks.add(String.join("", Lists.reverse(upToFirstWord(before))));
        landmarks.add(String.join("", upToFirstWord(Tokens.of(input.substring(end)))));
      }
    }
    return landmarks.stream()
        .filter(landmark -> !output.contains(landmark.strip()))
        .limit(MAX_PROPOSALS)
        .collect(toCollection(LinkedHashSet::new));
  }

  /** The old and the new text, if the output is the input with a few words changed or removed. */
  static Optional<List<String>> replacement(String input, String output) {
    List<String> old = Tokens.of(input);
    List<String> wanted = Tokens.of(output);
    int start = commonPrefix(old, wanted);
    old = old.subList(start, old.size());
    wanted = wanted.subList(start, wanted.size());
    int end = commonPrefix(Lists.reverse(old), Lists.reverse(wanted));
    old = old.subList(0, old.size() - end);
    wanted = wanted.subList(0, wanted.size() - end);
    boolean isSmall = old.size() <= 4 && wanted.size() <= 3 && start + end > 0;
    return isSmall && !old.isEmpty() && old.stream().noneMatch(Tokens::isDigits)
        ? Optional.of(List.of(String.join("", old), String.join("", wanted)))
        : Optional.empty();
  }

  private static int commonPrefix(List<String> one, List<String> other) {
    int length = 0;
    while (length < Math.min(one.size(), other.size())
        && one.get(length).equals(other.get(length))) {
      length++;
    }
    return length;
  }

  /** Empty if the first word is a number, which would differ from row to row. */
  private static List<String> upToFirstWord(List<String> tokens) {
    int first = (int) tokens.stream().takeWhile(token -> !Tokens.isWord(token)).count();
    return first == tokens.size() || Tokens.isDigits(tokens.get(first))
        ? List.of()
        : tokens.subList(0, first + 1);
  }

  private static String regex(String text, boolean fixesLengths) {
    var regex = new StringBuilder();
    for (String token : Tokens.of(text)) {
      String count = !fixesLengths ? "+" : token.length() == 1 ? "" : "{" + token.length() + "}";
      if (Tokens.isDigits(token)) {
        regex.append("\\d").append(count);
      } else if (isCapitals(token)) {
        regex.append("[A-Z]").append(count);
      } else {
        regex.append(Tokens.isWord(token) ? "\\p{L}+" : Tokens.quoteRegex(token));
      }
    }
    return regex.toString();
  }

  private static boolean isCapitals(String text) {
    return text.chars().allMatch(c -> c >= 'A' && c <= 'Z');
  }
}
