package dev.irefine.workflow.history;

import static dev.irefine.workflow.history.SampleSteps.addColumn;
import static dev.irefine.workflow.history.SampleSteps.addRows;
import static dev.irefine.workflow.history.SampleSteps.blankDown;
import static dev.irefine.workflow.history.SampleSteps.byRecord;
import static dev.irefine.workflow.history.SampleSteps.dedupe;
import static dev.irefine.workflow.history.SampleSteps.edit;
import static dev.irefine.workflow.history.SampleSteps.fillDown;
import static dev.irefine.workflow.history.SampleSteps.flag;
import static dev.irefine.workflow.history.SampleSteps.joinCells;
import static dev.irefine.workflow.history.SampleSteps.moveColumn;
import static dev.irefine.workflow.history.SampleSteps.removeColumn;
import static dev.irefine.workflow.history.SampleSteps.removeRows;
import static dev.irefine.workflow.history.SampleSteps.rename;
import static dev.irefine.workflow.history.SampleSteps.reorderColumns;
import static dev.irefine.workflow.history.SampleSteps.shiftColumn;
import static dev.irefine.workflow.history.SampleSteps.sort;
import static dev.irefine.workflow.history.SampleSteps.splitCells;
import static dev.irefine.workflow.history.SampleSteps.splitColumn;
import static dev.irefine.workflow.history.SampleSteps.star;
import static dev.irefine.workflow.history.SampleSteps.transform;
import static dev.irefine.workflow.history.SampleSteps.where;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.irefine.model.error.Refusal;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each rule by which two steps may or may not swap, on the smallest history that needs it. */
class SwapRulesTest {
  private static final Operation SET_A = transform("a", "1");
  private static final Operation SET_B = transform("b", "1");
  private static final Operation REMOVE_ROWS = removeRows("cells.a.value == \"2\"");
  private static final Operation REMOVE_KEYLESS_ROWS = removeRows("cells.k==null");
  private static final String READS_ROWS = "reads the set of rows";

  static Stream<Arguments> conflicts() {
    return Stream.of(
        arguments(
            SET_A,
            transform("b", "cells.a.value"),
            "step 2 (transform b) reads a, which step 1 changes"),
        arguments(
            transform("b", "cells['a'].value"),
            SET_A,
            "step 1 (transform b) reads a, which step 2 changes"),
        arguments(SET_A, where("row.cells.a.value == 1", transform("b", "2")), "reads a"),
        arguments(star(), transform("b", "row.starred"), "reads the stars"),
        arguments(flag(true), flag(false), "reads the flags"),
        arguments(removeColumn("a"), addColumn("a", "b", 2), "changes a"),
        arguments(SET_A, reorderColumns("k", "b", "c"), "changes a"),
        arguments(addColumn("b 1", "k", 1), splitColumn("b", false), "reads b 1"),
        arguments(addColumn("a 1", "k", 1), splitColumn("a", false), "reads a 1"),
        arguments(REMOVE_ROWS, transform("b", "rowIndex"), READS_ROWS),
        arguments(REMOVE_ROWS, transform("b", "random()"), READS_ROWS),
        arguments(REMOVE_ROWS, transform("b", "facetCount(value, 'value', 'b')"), READS_ROWS),
        arguments(REMOVE_ROWS, transform("b", "cross(0)[0].index"), READS_ROWS),
        arguments(REMOVE_ROWS, transform("b", "cross(0, 'pasted')[0].index"), READS_ROWS),
        arguments(REMOVE_ROWS, edit(2, "b"), READS_ROWS),
        arguments(REMOVE_ROWS, dedupe("c"), READS_ROWS),
        arguments(REMOVE_ROWS, splitColumn("b", false), READS_ROWS),
        arguments(REMOVE_KEYLESS_ROWS, splitColumn("a", false), READS_ROWS),
        arguments(sort("a"), dedupe("b"), READS_ROWS),
        arguments(sort("a"), sort("b"), "changes the order of the rows"),
        arguments(
            moveColumn("c", 0), transform("b", "row.columnNames[0]"), "reads the list of columns"),
        arguments(SET_A, transform("b", "cells['' + 'c'].value"), "reads a"),
        arguments(SET_A, transform("b", "facetCount(value, 'cells.a.value', 'b')"), "reads a"),
        arguments(SET_A, transform("b", "with(row, r, r.index)"), "reads a"),
        arguments(SET_A, byRecord(SET_B), "works across rows or records"),
        arguments(SET_B, byRecord(sort("a")), "works across rows or records"),
        arguments(SET_A, fillDown("b"), "works across rows or records"),
        arguments(SET_B, fillDown("a"), "works across rows or records"),
        arguments(SET_A, addRows(), "works across rows or records"),
        arguments(rename("a", "z"), transform("b", "columnName"), "reads the names of columns"),
        arguments(rename("a", "z"), addColumn("a", "b", 3), "uses the name a"),
        arguments(addColumn("z", "b", 3), rename("z", "y"), "adds, removes or renames z"),
        arguments(addColumn("z", "b", 3), moveColumn("z", 0), "reads z"));
  }

  @ParameterizedTest
  @MethodSource("conflicts")
  void aSwapIsRefusedWithTheStepAndTheColumnInTheWay(
      Operation first, Operation second, String reason) {
    History history = Histories.of(first, second);

    assertThatThrownBy(() -> Reordering.swap(history, 1, 2, ConflictPolicy.REFUSE))
        .isInstanceOf(Refusal.class)
        .hasMessageStartingWith("Cannot swap steps 1 and 2")
        .hasMessageContainingAll(reason, "--force");
  }

  static Stream<Arguments> independentSteps() {
    return Stream.of(
        arguments(
            transform("a", "cells.c.value"),
            transform("b", "cells.c.value"),
            "\"columnName\":\"b\""),
        arguments(REMOVE_ROWS, transform("b", "value + 1"), "core/text-transform"),
        arguments(REMOVE_ROWS, removeRows("cells.b.value == \"r\""), "cells.b.value"),
        arguments(sort("b", true), REMOVE_ROWS, "core/row-removal"),
        arguments(
            rename("a", "a z"),
            where("cells[\"a z\"].value == \"1\"", transform("b", "cells['a z'].value")),
            "cells['a'].value"),
        arguments(addColumn("y", "k", 1), addColumn("z", "c", 5), "\"columnInsertIndex\":4"),
        arguments(removeColumn("k"), moveColumn("a", 2), "\"index\":3"),
        arguments(
            addColumn("z", "k", 1),
            reorderColumns("c", "z", "b", "a", "k"),
            "[\"c\",\"b\",\"a\",\"k\"]"),
        arguments(SET_A, moveColumn("a", 3), "core/column-move"),
        arguments(transform("b", "value + 1"), sort("a"), "core/row-reorder"),
        arguments(REMOVE_KEYLESS_ROWS, sort("a"), "core/row-reorder"),
        arguments(rename("a", "z"), sort("z", true), "\"column\":\"a\""),
        arguments(SET_A, dedupe("b"), "core/row-duplicate-removal"),
        arguments(addColumn("n", "k", 1), splitColumn("a", false), "core/column-split"));
  }

  @ParameterizedTest
  @MethodSource("independentSteps")
  void aSwapRewritesNamesAndPositions(Operation first, Operation second, String rewritten) {
    History history = Histories.of(first, second);
    RewritePlan plan = Histories.swapped(first, second);

    assertThat(Reordering.reach(history, 1, 2).obstacle()).isEmpty();
    assertThat(plan.get(0).call().operation().toJson().toString()).contains(rewritten);
    assertThat(columnsAtTheEnd(plan)).isEqualTo(history.present().columns().names());
  }

  @ParameterizedTest
  @CsvSource({"first, a k n b c", "last, k n b c a", "left, k a n b c", "right, k n b a c"})
  void aRelativeMoveEndsInTheSamePlaceAfterASwap(String direction, String columns) {
    RewritePlan plan = Histories.swapped(addColumn("n", "k", 1), shiftColumn("a", direction));

    assertThat(columnsAtTheEnd(plan)).containsExactly(columns.split(" "));
  }

  @Test
  void aRefusedMoveSaysHowFarTheStepCanGo() {
    History history = Histories.of(SET_A, transform("b", "2"), transform("c", "cells.a.value"));

    assertThatThrownBy(() -> Reordering.move(history, 1, 3, ConflictPolicy.REFUSE))
        .hasMessageContaining("It can go as far as position 2.");
  }

  static Stream<Operation> opaqueSteps() {
    return Stream.of(
        fillDown("a"), blankDown("a"), splitCells("a", "k"), joinCells("a", "k"), addRows());
  }

  @ParameterizedTest
  @MethodSource("opaqueSteps")
  void aTransformOfTheRecordKeyCannotBeUndoneBeforeAnOpaqueStep(Operation step) {
    History history = Histories.of(transform("k", "'same'"), step);

    assertThatThrownBy(() -> StepRemoval.of(history, 1, ConflictPolicy.REFUSE))
        .hasMessageStartingWith("Cannot undo step 1")
        .hasMessageContaining(
            "step 2 (" + step.title().replace("\"", "") + ") reads k, which step 1 changes");
  }

  private static List<String> columnsAtTheEnd(RewritePlan plan) {
    List<String> between =
        Histories.columnsAfter(plan.get(0).call().operation(), Histories.COLUMNS);
    return Histories.columnsAfter(plan.get(1).call().operation(), between);
  }
}
