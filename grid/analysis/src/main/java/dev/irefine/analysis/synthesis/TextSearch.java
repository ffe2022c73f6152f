package dev.irefine.analysis.synthesis;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;

/**
 * A beam search for the parts of the outputs that are cut from the inputs' text. Each round applies
 * every {@link Extractions extraction} to the most promising results of the round before.
 */
final class TextSearch {
  /** How many results of each round are taken further. */
  private static final List<Integer> BEAMS = List.of(24, 8, 0);

  /** How many of the simplest results of each round are sliced, and may be taken further. */
  private static final List<Integer> FINISHED = List.of(200, 100, 0);

  /** How many formulas are kept of those that agree on the examples. */
  private static final int ALTERNATIVES = 3;

  /** Past this much {@linkplain FormulaPool#work work}, only what has been found is used. */
  private static final long MAX_WORK = 14_000_000;

  private final Specification specification;
  private final PartIndex parts;
  private final List<String> outputWords;

  private final FormulaPool pool;
  private final long workLimit;

  private TextSearch(Specification specification, PartIndex parts, FormulaPool pool) {
    this.pool = pool;
    this.workLimit = pool.work() + MAX_WORK;
    this.specification = specification;
    this.parts = parts;
    this.outputWords = Tokens.words(specification.firstOutput().toLowerCase(Locale.ROOT));
  }

  static void addParts(List<InputColumn> columns, Specification specification, PartIndex parts) {
    new TextSearch(specification, parts, columns.get(0).text().pool())
        .run(columns.stream().map(InputColumn::text).toList());
  }

  private void run(List<Formula> inputs) {
    List<Formula> sources =
        inputs.stream().filter(input -> specification.texts(input) != null).toList();
    sources.forEach(input -> finish(textsOf(input), List.of(input), /* takesMiddle= */ true));
    for (int round = 0; round < BEAMS.size(); round++) {
      var promising = new ArrayList<Formula>();
      List<List<Formula>> groups = extract(sources);
      for (int i = 0; i < groups.size(); i++) {
        List<Formula> formulas = groups.get(i);
        List<String> texts = textsOf(formulas.get(0));
        if (specification.containsIgnoringCase(texts)) {
          formulas.forEach(parts::addInAnyCase);
        }
        if (i < FINISHED.get(round) && pool.work() < workLimit) {
          finish(texts, formulas, /* takesMiddle= */ round == 0);
          promising.addAll(coverage(texts.get(0)) > 0 ? alternatives(formulas) : List.of());
        } else if (hasSpaceAtEnd(texts)) {
          parts.addInAnyCase(formulas.get(0).then(".trim()", PartIndex.TRIM));
        }
      }
      var promise = new HashMap<Formula, Double>();
      promising.forEach(formula -> promise.put(formula, promise(formula)));
      promising.sort(comparingDouble(formula -> requireNonNull(promise.get(formula))));
      sources = promising.stream().limit(BEAMS.get(round)).toList();
    }
  }

  /** The extractions that change some example, grouped by what they give, the simplest first. */
  private List<List<Formula>> extract(List<Formula> sources) {
    var groups = new LinkedHashMap<List<String>, List<Formula>>();
    for (Formula source : sources) {
      if (pool.work() > workLimit) {
        break;
      }
      List<String> before = textsOf(source);
      for (Formula formula : Extractions.from(source, before, specification)) {
        List<String> texts = specification.texts(formula);
        if (texts != null && !texts.equals(before) && !texts.stream().allMatch(String::isBlank)) {
          groups.computeIfAbsent(texts, key -> new ArrayList<>()).add(formula);
        }
      }
    }
    groups.values().forEach(group -> group.sort(comparingDouble(Formula::cost)));
    return groups.values().stream().sorted(comparingDouble(group -> group.get(0).cost())).toList();
  }

  /** Tries the last steps on formulas that all give the same texts: trimming, slicing, padding. */
  private void finish(List<String> texts, List<Formula> formulas, boolean takesMiddle) {
    Formula cheapest = formulas.get(0);
    pool.spend(
        2
            * Math.min(texts.get(0).length(), Slices.MAX_LENGTH_FOR_MIDDLE)
            * specification.firstOutput().length());
    parts.addInAnyCase(cheapest);
    if (hasSpaceAtEnd(texts)) {
      formulas.forEach(formula -> parts.addInAnyCase(formula.then(".trim()", PartIndex.TRIM)));
    }
    List<Slices.Slice> slices =
        Slices.of(texts.get(0), specification.firstOutput(), takesMiddle).stream()
            .filter(slice -> parts.addInAnyCase(cheapest.then(slice.code(), slice.cost())))
            .toList();
    for (Formula formula : slices.isEmpty() ? List.<Formula>of() : alternatives(formulas)) {
      slices.forEach(slice -> parts.addInAnyCase(formula.then(slice.code(), slice.cost())));
    }
    if (specification.contains(texts)) {
      for (int i = 0; i < texts.size(); i++) {
        Slices.padded(cheapest, texts.get(i), specification.outputs().get(i)).forEach(parts::add);
      }
    }
  }

  /**
   * @param formulas in order of cost
   */
  private List<Formula> alternatives(List<Formula> formulas) {
    return specification.distinct(
        formulas.subList(0, Math.min(formulas.size(), 3 * ALTERNATIVES)), ALTERNATIVES);
  }

  /** Lower is better: a cheap formula whose text has much of the output, and more besides. */
  private double promise(Formula formula) {
    List<String> texts = textsOf(formula);
    return formula.cost()
        + SamplePenalty.ofFailures(formula, specification)
        - 2 * coverage(texts.get(0))
        + (specification.contains(texts) ? 2 : 0);
  }

  /** The share of the first output's letters and digits that are in words which the text has. */
  private double coverage(String text) {
    String lowerCase = text.toLowerCase(Locale.ROOT);
    double all = 1;
    double covered = 0;
    for (String word : outputWords) {
      all += word.length();
      covered += lowerCase.contains(word) ? word.length() : 0;
    }
    return covered / all;
  }

  private static boolean hasSpaceAtEnd(List<String> texts) {
    return texts.stream().anyMatch(text -> !text.equals(text.strip()));
  }

  private List<String> textsOf(Formula formula) {
    return requireNonNull(specification.texts(formula));
  }
}
