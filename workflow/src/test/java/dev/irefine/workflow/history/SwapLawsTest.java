package dev.irefine.workflow.history;

import static dev.irefine.workflow.history.SampleSteps.addColumn;
import static dev.irefine.workflow.history.SampleSteps.dedupe;
import static dev.irefine.workflow.history.SampleSteps.fillDown;
import static dev.irefine.workflow.history.SampleSteps.moveColumn;
import static dev.irefine.workflow.history.SampleSteps.removeColumn;
import static dev.irefine.workflow.history.SampleSteps.removeRows;
import static dev.irefine.workflow.history.SampleSteps.rename;
import static dev.irefine.workflow.history.SampleSteps.reorderColumns;
import static dev.irefine.workflow.history.SampleSteps.shiftColumn;
import static dev.irefine.workflow.history.SampleSteps.sort;
import static dev.irefine.workflow.history.SampleSteps.star;
import static dev.irefine.workflow.history.SampleSteps.transform;
import static dev.irefine.workflow.history.SampleSteps.where;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.model.json.Json;
import dev.irefine.workflow.footprint.Conflict;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.recipe.Operations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The laws of swapping that hold on column names alone, over seeded random pairs of steps. */
class SwapLawsTest {
  private static final List<History> PAIRS =
      IntStream.range(0, 2000).mapToObj(seed -> randomPair(new Random(seed))).toList();

  @Test
  void aSwapLeavesTheSameColumns() {
    assertThat(swappable()).hasSizeGreaterThan(PAIRS.size() / 4);
    for (History pair : swappable()) {
      assertThat(swap(pair).present().columns().names())
          .as("%s", operations(pair))
          .isEqualTo(pair.present().columns().names());
    }
  }

  @Test
  void everyColumnThatAStepNeedsIsThereAfterASwap() {
    for (History pair : swappable()) {
      for (Step step : swap(pair).steps()) {
        assertThat(step.before().columns().names())
            .as("%s", operations(pair))
            .containsAll(step.footprint().needs())
            .containsAll(step.footprint().mentions());
      }
    }
  }

  @Test
  void aSwapCanBeSwappedBack() {
    for (History pair : swappable()) {
      assertThat(conflict(swap(pair), 1, 2)).as("%s", operations(pair)).isEmpty();
    }
  }

  /**
   * Two steps that both change the list of columns are left out: several positions can give the
   * same end, as for a column added just before or just after one that is then removed.
   */
  @Test
  void swappingTwiceGivesTheSameSteps() {
    for (History pair : swappable()) {
      if (!pair.steps().stream()
          .allMatch(step -> step.footprint().writes().contains(Resource.COLUMN_LIST))) {
        assertThat(operations(swap(swap(pair)))).isEqualTo(withPositions(pair));
      }
    }
  }

  /** A rename is left out, since the two sides of it use different names. */
  @Test
  void aConflictIsSymmetric() {
    for (History pair : PAIRS) {
      if (pair.steps().stream().allMatch(step -> step.footprint().renames().isEmpty())) {
        assertThat(conflict(pair, 2, 1).isPresent())
            .as("%s", operations(pair))
            .isEqualTo(conflict(pair, 1, 2).isPresent());
      }
    }
  }

  @Test
  void aRewrittenOperationReadsBackFromItsJson() {
    for (History pair : swappable()) {
      for (Operation operation : operations(swap(pair))) {
        assertThat(Operations.read(Json.parse(Operations.write(operation).toString())))
            .isEqualTo(operation);
      }
    }
  }

  private static List<History> swappable() {
    return PAIRS.stream().filter(pair -> conflict(pair, 1, 2).isEmpty()).toList();
  }

  private static Optional<Conflict> conflict(History history, int earlier, int later) {
    return Conflict.between(history.step(earlier).footprint(), history.step(later).footprint());
  }

  private static History swap(History pair) {
    RewritePlan plan = Histories.swapped(pair.step(1).operation(), pair.step(2).operation());
    return Histories.of(plan.get(0).call().operation(), plan.get(1).call().operation());
  }

  private static List<Operation> operations(History history) {
    return history.steps().stream().map(Step::operation).toList();
  }

  /** A swap turns a move to the left or the right into a move to a position. */
  private static List<Operation> withPositions(History history) {
    return history.steps().stream()
        .map(step -> step.operation().leaving(step.after().columns().names()))
        .toList();
  }

  private static History randomPair(Random random) {
    Operation first = randomStep(random, Histories.COLUMNS);
    return Histories.of(
        first, randomStep(random, Histories.columnsAfter(first, Histories.COLUMNS)));
  }

  private static Operation randomStep(Random random, List<String> columns) {
    var shuffled = new ArrayList<>(columns);
    Collections.shuffle(shuffled, random);
    String column = shuffled.get(0);
    String other = "cells['" + shuffled.get(1) + "'].value";
    List<String> unused =
        Stream.of("a", "b", "y", "z").filter(name -> !columns.contains(name)).toList();
    String fresh = unused.get(random.nextInt(unused.size()));
    return switch (random.nextInt(13)) {
      case 0 -> transform(column, other);
      case 1 -> where(other + " == 1", transform(column, "value"));
      case 2 -> addColumn(fresh, column, random.nextInt(columns.size() + 1));
      case 3 -> removeColumn(column);
      case 4 -> rename(column, fresh);
      case 5 -> moveColumn(column, random.nextInt(columns.size()));
      case 6 ->
          shiftColumn(column, List.of("first", "last", "left", "right").get(random.nextInt(4)));
      case 7 ->
          reorderColumns(
              shuffled.subList(random.nextInt(2), columns.size()).toArray(String[]::new));
      case 8 -> removeRows(other + " == 1");
      case 9 -> sort(column);
      case 10 -> dedupe(column);
      case 11 -> where(other + " == 1", star());
      default -> fillDown(column);
    };
  }
}
