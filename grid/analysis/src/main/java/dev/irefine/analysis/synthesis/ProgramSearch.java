package dev.irefine.analysis.synthesis;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/** Finds programs for some examples: first without a condition, and then by splitting them. */
final class ProgramSearch {

  private static final int FIRST_EXAMPLES = 3;
  private static final int MAX_SPLITS = 3;

  /** A program that costs more may fit by chance, so one with a condition could be better. */
  private static final double DOUBTFUL_COST = 15;

  private static final double COST_OF_BRANCHING = 3;

  private final List<InputColumn> columns;
  private final List<String> outputs;
  private final FormulaPool pool;
  private final BiPredicate<String, List<Integer>> givesExamples;

  /**
   * @param outputs of the examples, which are the pool's first rows
   * @param givesExamples tells whether some code gives the outputs of some examples
   */
  ProgramSearch(
      List<InputColumn> columns,
      List<String> outputs,
      FormulaPool pool,
      BiPredicate<String, List<Integer>> givesExamples) {
    this.columns = columns;
    this.outputs = outputs;
    this.pool = pool;
    this.givesExamples = givesExamples;
  }

  /** The programs that give the examples, cheapest first. */
  List<Program> run(List<Integer> examples, List<Integer> sample) {
    return search(examples, sample, /* isCategory= */ false).stream()
        .map(Solution::program)
        .toList();
  }

  private List<Solution> search(List<Integer> examples, List<Integer> sample, boolean isCategory) {
    var solutions = new ArrayList<Solution>();
    try {
      addSolutions(examples, sample, isCategory, solutions);
    } catch (FormulaPool.Exhausted outOfWork) {
      // What was found before the work ran out is still right.
    }
    solutions.sort(comparingDouble(solution -> solution.program.cost()));
    return solutions;
  }

  private void addSolutions(
      List<Integer> examples, List<Integer> sample, boolean isCategory, List<Solution> solutions) {
    for (Program program : withoutCondition(examples, sample)) {
      solutions.add(new Solution(program, !isCategory && recites(program, examples) ? 1 : 0));
    }
    boolean isSettled = !solutions.isEmpty() && solutions.get(0).program.cost() < DOUBTFUL_COST;
    if (examples.size() > 1 && !isSettled) {
      var all =
          new Specification(
              examples, examples.stream().map(outputs::get).toList(), List.of(), sample);
      List<ConditionRanking.Split> splits =
          new ConditionRanking(columns, examples, sample, outputs)
              .rank(Conditions.of(columns, all));
      splits.stream()
          .limit(MAX_SPLITS)
          .forEachOrdered(split -> branch(split, examples, sample).ifPresent(solutions::add));
    }
  }

  private Optional<Solution> branch(
      ConditionRanking.Split split, List<Integer> examples, List<Integer> sample) {
    Conditions.Condition condition = split.condition();
    var sides = new ArrayList<Solution>();
    for (boolean side : List.of(true, false)) {
      List<Solution> found =
          search(
              examples.stream().filter(row -> condition.holds(row) == side).toList(),
              sample.stream().filter(row -> condition.holds(row) == side).toList(),
              side && condition.isCategory());
      if (found.isEmpty()) {
        return Optional.empty();
      }
      sides.add(found.get(0));
    }
    Program then = sides.get(0).program;
    Program otherwise = sides.get(1).program;
    int recited = sides.get(0).recited + sides.get(1).recited;
    if (recited > 1) {
      return Optional.empty();
    }
    String code =
        "if(%s, %s, %s)"
            .formatted(
                ProgramWriter.write(List.of(condition.test())), then.code(), otherwise.code());
    double cost = COST_OF_BRANCHING + split.cost() + then.cost() + otherwise.cost();
    return Optional.of(new Solution(new Program(code, cost, true, List.of()), recited));
  }

  /** Searches with the first few examples, and then with each that the best program gets wrong. */
  private List<Program> withoutCondition(List<Integer> examples, List<Integer> sample) {
    List<Integer> filled = examples.stream().filter(row -> !outputs.get(row).isEmpty()).toList();
    if (filled.isEmpty()) {
      return List.of(Program.BLANK);
    }
    List<Integer> blank = examples.stream().filter(row -> outputs.get(row).isEmpty()).toList();
    var guiding = new ArrayList<>(filled.subList(0, Math.min(filled.size(), FIRST_EXAMPLES)));
    while (true) {
      List<Program> programs =
          programsFor(
              new Specification(
                  guiding, guiding.stream().map(outputs::get).toList(), blank, sample));
      List<Program> right =
          programs.stream()
              .filter(program -> givesExamples.test(program.code(), examples))
              .toList();
      Optional<Integer> missed =
          programs.isEmpty() || !right.isEmpty()
              ? Optional.empty()
              : filled.stream()
                  .filter(
                      row ->
                          !guiding.contains(row)
                              && !givesExamples.test(programs.get(0).code(), List.of(row)))
                  .findFirst();
      if (missed.isEmpty()) {
        return right;
      }
      guiding.add(missed.get());
    }
  }

  private List<Program> programsFor(Specification specification) {
    var parts = new PartIndex(specification);
    TextSearch.addParts(columns, specification, parts);
    List<Formula> dateParts = DateSearch.addParts(columns, specification, parts);
    NumberSearch.addParts(columns, dateParts, specification, parts);
    return ConcatenationSearch.run(specification, parts, pool);
  }

  /**
   * Whether a program serves a single example by writing out words that no other output has. Any
   * examples at all could be given by branches of this kind, so a program may have only one.
   */
  private boolean recites(Program program, List<Integer> examples) {
    return examples.size() == 1
        && program.constants().stream()
            .flatMap(constant -> Tokens.words(constant).stream())
            .anyMatch(
                word ->
                    !word.matches("0+")
                        && outputs.stream().filter(output -> output.contains(word)).count() == 1);
  }

  /**
   * @param recited how many of its branches only {@linkplain #recites recite} an example
   */
  private record Solution(Program program, int recited) {}
}
