package dev.irefine.analysis.synthesis;

import dev.irefine.expressions.grel.GrelLiterals;
import java.util.ArrayList;
import java.util.List;

/** The ways to take one part of a text, or to rewrite it, in one step. */
final class Extractions {
  private static final int MAX_SEPARATORS = 12;
  private static final int MAX_INDEX = 60;

  private static final List<Regex> TOKENS =
      List.of(
          new Regex("\\d+", 0.6),
          new Regex("\\d+(?:\\.\\d+)?", 0.9),
          new Regex("-?\\d+(?:[.,]\\d+)*", 1.1),
          new Regex("\\p{L}+", 0.8),
          new Regex("[\\p{L}\\d]+", 0.9),
          new Regex("\\p{L}+(?:[ '-]\\p{L}+)*", 1.1),
          new Regex("\\p{Lu}\\p{Ll}+", 1.1),
          new Regex("\\p{Lu}\\p{Ll}+(?: \\p{Lu}\\p{Ll}+)*", 1.4),
          new Regex("\\b\\p{Lu}{2,}\\b", 1.1),
          new Regex("\\p{Lu}", 1.5),
          new Regex("\\p{Ll}+", 1.6),
          new Regex("\\S*\\d\\S*", 1.5),
          new Regex("[\\w.+-]+@[\\w.-]*\\w", 0.9));

  /** The tokens that are worth joining, as initials are. */
  private static final List<Regex> JOINED =
      List.of(
          new Regex("\\b\\p{L}", 1.3),
          new Regex("\\p{Lu}", 1.4),
          new Regex("\\d+", 1.5),
          new Regex("\\p{L}+", 1.8),
          new Regex("[\\p{L}\\d]+", 1.9));

  private static final List<String> CLEANUPS =
      List.of(
          ".replace(/\\D/, \"\")",
          ".replace(/\\d/, \"\")",
          ".replace(/[^\\d.-]/, \"\")",
          ".replace(/\\s+/, \" \")",
          ".replace(/^0+(?=.)/, \"\")",
          ".replace(/[^\\p{L}\\d ]/, \"\")",
          ".replace(/\\s*\\(.*?\\)/, \"\")",
          ".replace(/<.*?>/, \"\")",
          ".replace(/(?<=\\p{Ll})(?=\\p{Lu})/, \" \")",
          ".normalize()");

  private static final List<String> RANGES =
      List.of("0, 2", "0, 3", "2", "-2", "1, -1", "0, -2", "1, 3", "-3");

  private final Formula source;
  private final List<String> texts;
  private final Specification specification;
  private final List<Formula> found = new ArrayList<>();

  private Extractions(Formula source, List<String> texts, Specification specification) {
    this.source = source;
    this.texts = texts;
    this.specification = specification;
  }

  /**
   * @param texts what the source gives for the examples
   */
  static List<Formula> from(Formula source, List<String> texts, Specification specification) {
    var extractions = new Extractions(source, texts, specification);
    extractions.addAll();
    return extractions.found;
  }

  private void addAll() {
    var joiners = new ArrayList<>(List.of(""));
    Tokens.separators(specification.outputs()).stream().limit(4).forEach(joiners::add);
    Tokens.separators(texts).stream()
        .limit(MAX_SEPARATORS)
        .forEach(separator -> addAround(separator, joiners));
    for (Regex token : TOKENS) {
      addElements(source.then(".find(/" + token.code + "/)", token.cost));
    }
    for (Regex token : JOINED) {
      Formula matches = source.then(".find(/" + token.code + "/)", token.cost);
      joiners.forEach(joiner -> found.add(matches.then(call("join", joiner), 1.1)));
    }
    for (String needle : List.of("/\\d+/", "/\\p{L}+/", "/\\p{Lu}/")) {
      addPartitions(needle, 1.3);
    }
    for (String pair : List.of("()", "[]", "<>", "{}")) {
      if (texts.get(0).indexOf(pair.charAt(0)) >= 0) {
        String opened = call("partition", pair.substring(0, 1)) + "[2]";
        found.add(source.then(opened + call("partition", pair.substring(1)) + "[0]", 1.2));
      }
    }
    CLEANUPS.forEach(cleanup -> found.add(source.then(cleanup, 1.5)));
    for (String regex : Landmarks.shapesOfOutput(texts.get(0), specification.firstOutput())) {
      addElements(source.then(".find(/" + regex + "/)", regex.startsWith("\\b") ? 0.85 : 1));
    }
    for (int i = 0; i < Math.min(3, texts.size()); i++) {
      String output = specification.outputs().get(i);
      Landmarks.besideOutput(texts.get(i), output)
          .forEach(
              landmark ->
                  addPartitions(
                      GrelLiterals.string(landmark), landmark.matches(".*[:=] ?") ? 0.45 : 1.2));
      Landmarks.replacement(texts.get(i), output)
          .ifPresent(pair -> found.add(replacing(pair.get(0), pair.get(1))));
    }
  }

  private void addAround(String separator, List<String> joiners) {
    String literal = GrelLiterals.string(separator);
    Formula parts = source.then(".split(" + literal + ")", 0.55);
    addElements(parts);
    if (!separator.isBlank() || separator.equals("\t")) {
      addElements(source.then(".split(" + literal + ", true)", 0.6));
    }
    addPartitions(literal, 0.65);
    if (size(parts) > 2) {
      for (String range : RANGES) {
        found.add(parts.then(".slice(" + range + ")" + call("join", separator), 1.6));
      }
    }
    for (String joiner : joiners) {
      found.add(parts.then(".reverse()" + call("join", joiner), 3.4));
      found.add(source.then(".replace(" + literal + ", " + GrelLiterals.string(joiner) + ")", 1.4));
    }
  }

  private Formula replacing(String old, String replacement) {
    int letters = old.length() + 4 * replacement.length();
    return source.then(
        ".replace(" + GrelLiterals.string(old) + ", " + GrelLiterals.string(replacement) + ")",
        2.2 + 0.3 * letters);
  }

  private void addPartitions(String needle, double cost) {
    Formula atFirst = source.then(".partition(" + needle + ")", cost);
    Formula atLast = source.then(".rpartition(" + needle + ")", cost + 0.1);
    for (Formula parts : List.of(atFirst, atLast)) {
      found.add(parts.then("[0]", 0.4));
      found.add(parts.then("[2]", 0.5));
    }
  }

  private void addElements(Formula array) {
    int size = size(array);
    for (int i = 0; i < Math.min(size, MAX_INDEX); i++) {
      found.add(array.then("[" + i + "]", 0.4 + 0.12 * Math.min(i, 4)));
    }
    for (int i = 1; i <= Math.min(size, 4); i++) {
      found.add(array.then("[-" + i + "]", 0.2 + 0.25 * i));
    }
  }

  /** The length of the longest array that a formula gives for the examples. */
  private int size(Formula array) {
    int size = 0;
    for (int row : specification.rows()) {
      size = Math.max(size, array.value(row) instanceof Object[] elements ? elements.length : 0);
    }
    return size;
  }

  private static String call(String function, String text) {
    return "." + function + "(" + GrelLiterals.string(text) + ")";
  }

  private record Regex(String code, double cost) {}
}
