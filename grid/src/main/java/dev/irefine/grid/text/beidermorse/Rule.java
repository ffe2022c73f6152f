package dev.irefine.grid.text.beidermorse;

import dev.irefine.grid.text.beidermorse.DecisionTree.Case;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.StringUtils;

/** So many letters may be pronounced in these ways. */
@SuppressWarnings("ArrayRecordComponent") // Read in the innermost loops, and never changed.
record Rule(int letters, Sound[] sounds) {
  /** What a tree gives where no rule matches. */
  static final Rule NONE = new Rule(1, new Sound[0]);

  private static final Map<String, DecisionTree<Rule>> FILES = new ConcurrentHashMap<>();

  /** The rules of a file, of which the first that matches applies. */
  static DecisionTree<Rule> in(String file) {
    return FILES.computeIfAbsent(
        file,
        name ->
            new DecisionTree<>(
                RuleFile.read(name).map(Rule::parse).toList(),
                1,
                first -> first.isEmpty() ? NONE : first.get(0)));
  }

  /**
   * The letters, what precedes them, what follows them, and sounds such as {@code (s|z[german])}.
   */
  private static Case<Rule> parse(List<String> quoted) {
    List<String> fields = quoted.stream().map(field -> StringUtils.unwrap(field, '"')).toList();
    String choices = StringUtils.strip(fields.get(3), "()");
    // OpenRefine's Commons Codec hears a silence at the start twice, which uses up ways.
    String[] sounds = (choices.startsWith("|") ? choices + "|" : choices).split("\\|", -1);
    return new Case<>(
        Shape.of(fields.get(1), fields.get(0) + fields.get(2)),
        new Rule(
            fields.get(0).length(), Arrays.stream(sounds).map(Sound::parse).toArray(Sound[]::new)));
  }

  /** One way to pronounce some letters, and the {@link Origins} that have it. */
  record Sound(char[] letters, int origins) {
    static Sound parse(String text) {
      String origins = StringUtils.substringBetween(text, "[", "]");
      return new Sound(
          StringUtils.substringBefore(text, '[').toCharArray(),
          origins == null ? Origins.ANY : Origins.named(origins));
    }
  }
}
