package dev.irefine.analysis.synthesis;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The formulas whose text occurs in every output, grouped by their texts for the examples. */
final class PartIndex {
  static final double TRIM = 0.25;

  private static final Pattern SPACE_AT_END = Pattern.compile("^\\s|\\s$");
  private static final List<String> CASES =
      List.of(".toLowercase()", ".toUppercase()", ".toTitlecase()", ".toTitlecase(\" -'\")");

  /** How many formulas of a group are tried on the sample, and how many are then kept. */
  private static final int TRIED = 24;

  private static final int KEPT = 12;

  /** A formula this much more complex than its group's simplest cannot be worth trying. */
  private static final double MAX_EXTRA_COST = 5;

  private final Specification specification;
  private final Map<List<String>, Set<Formula>> groups = new LinkedHashMap<>();
  private final Bands bands = new Bands();

  PartIndex(Specification specification) {
    this.specification = specification;
  }

  /** A formula with its {@link SamplePenalty}. */
  record Part(Formula formula, double penalty) {
    double cost() {
      return formula.cost() + penalty;
    }
  }

  /** Keeps a formula if its text occurs in every output, and says whether it did. */
  boolean add(Formula formula) {
    List<String> texts = specification.texts(formula);
    if (texts == null || !specification.contains(texts)) {
      return false;
    }
    groups.computeIfAbsent(texts, key -> new LinkedHashSet<>()).add(formula);
    return true;
  }

  /** As {@link #add}, but also tries the formula in capitals, in small letters and as a title. */
  boolean addInAnyCase(Formula formula) {
    List<String> texts = specification.texts(formula);
    if (texts == null || !specification.containsIgnoringCase(texts)) {
      return false;
    }
    boolean added = add(formula);
    if (texts.stream().anyMatch(text -> text.chars().anyMatch(Character::isLetter))) {
      for (int i = 0; i < CASES.size(); i++) {
        Formula cased = formula.then(CASES.get(i), 0.6 + 0.05 * i);
        added |= !texts.equals(specification.texts(cased)) && add(cased);
      }
    }
    return added;
  }

  Bands bands() {
    return bands;
  }

  Set<List<String>> texts() {
    return groups.keySet();
  }

  /** The best parts that give some texts. They differ from one another on the sample. */
  List<Part> best(List<String> texts) {
    List<Formula> all = new ArrayList<>(requireNonNull(groups.get(texts)));
    all.sort(comparingDouble(Formula::cost));
    double limit = all.get(0).cost() + MAX_EXTRA_COST;
    var tried = new ArrayList<Formula>();
    for (Formula formula :
        all.stream()
            .filter(one -> one.cost() <= limit)
            .limit(all.get(0).pool().isRunningLow() ? 4 : 4 * TRIED)
            .toList()) {
      tried.add(formula);
      if (tried.size() < TRIED && specification.anyMatches(formula, SPACE_AT_END)) {
        tried.add(formula.then(".trim()", TRIM));
      }
    }
    // An end of a band may be the better choice even where a simpler formula agrees with it.
    Stream<Formula> ends = tried.stream().filter(bands::showsEnd);
    return Stream.concat(specification.distinct(tried, TRIED).stream(), ends.limit(TRIED))
        .distinct()
        .filter(formula -> texts.equals(specification.texts(formula)))
        .map(formula -> new Part(formula, SamplePenalty.of(formula, texts, specification)))
        .sorted(comparingDouble(Part::cost))
        .limit(KEPT)
        .toList();
  }
}
