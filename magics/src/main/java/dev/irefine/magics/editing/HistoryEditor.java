package dev.irefine.magics.editing;

import com.google.common.collect.Lists;
import dev.irefine.engine.state.Mode;
import dev.irefine.magics.commands.common.StepAppender;
import dev.irefine.magics.run.Journal.Entry;
import dev.irefine.magics.run.Journal.State;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.Message;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.history.ConflictPolicy;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.Reordering;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.history.StepRemoval;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Undoes, moves and rewrites the steps of a project by editing their statements. */
public record HistoryEditor(NotebookEditor editor, String project) {
  private static final Set<State> RETRIED = Set.of(State.BROKEN);

  /**
   * The steps that must go if one does, by their numbers. A step on one row does not count if it
   * only depends on the rows' order, since it finds its row again.
   */
  public List<Integer> dependents(int number) {
    Draft draft = editor.draft();
    History history = steps().history();
    if (number > history.position()) {
      return List.of();
    }
    Step undone = history.step(number);
    List<Integer> removed = StepRemoval.dependents(history, number);
    boolean onlyRows = undone.footprint().writes().equals(Set.of(Resource.ROW_SET));
    return onlyRows
            && removed.stream()
                .allMatch(
                    other ->
                        draft.lineOf(history.step(other)).filter(StepKeeper::namesRow).isPresent())
        ? List.of()
        : removed;
  }

  /** Removes a step's statement, and under {@code CASCADE} those that depend on it. */
  public NotebookEdit undo(int number, ConflictPolicy policy) {
    History history = steps().history();
    Step step = steps().all().get(number - 1);
    if (editor.draft().lineOf(step).isEmpty() && steps().isInJournal(step)) {
      return editor
          .catchUp()
          .saying(
              Message.of(
                  "Took out " + steps().name(number) + ", which the notebook no longer has"));
    }
    var numbers = new ArrayList<>(List.of(number));
    numbers.addAll(policy == ConflictPolicy.CASCADE ? dependents(number) : List.of());
    boolean isPlanned =
        number < history.position()
            && policy != ConflictPolicy.FORCE
            && StepRemoval.dependents(history, number).size() == numbers.size() - 1;
    List<Step> planned =
        isPlanned
            ? StepRemoval.of(history, number, ConflictPolicy.CASCADE).history().applied()
            : List.of();
    List<Step> removed = numbers.stream().map(one -> steps().all().get(one - 1)).toList();
    NotebookEditor single = withOwnStatements(removed);
    Draft draft = single.checkedDraft();
    single.requireNoNumbersBelow(draft, 0);
    removed.forEach(one -> draft.remove(steps().lineOf(draft, one)));
    var keeper = new StepKeeper(draft, history, planned, policy == ConflictPolicy.CASCADE);
    String names = CellView.abridge(Words.list(numbers.stream().map(steps()::name).toList()), 600);
    return single
        .apply(draft, RETRIED, keeper)
        .saying(Message.of("Took out " + names).noting(notes(keeper)));
  }

  /**
   * Removes the typed {@code %undo} that was the last thing done to the project, if there is one.
   */
  public Optional<NotebookEdit> removeTypedUndo() {
    Draft draft = editor.checkedDraft();
    return Lists.reverse(draft.changes()).stream()
        .filter(line -> line.state() == State.APPLIED && project.equals(line.after.current()))
        .filter(line -> !FacetCells.isFacetStatement(line) && !line.calls("use"))
        .findFirst()
        .filter(line -> line.calls("undo") && !steps().history().undone().isEmpty())
        .map(
            line -> {
              editor.requireNoNumbersBelow(draft, 0);
              draft.remove(line);
              var keeper =
                  new StepKeeper(draft, steps().history(), List.of(), /* dropsMisfits= */ false);
              return editor
                  .apply(draft, RETRIED, keeper)
                  .saying(Message.of("Redid the steps by removing " + line.summary()));
            });
  }

  /** Moves a step's statement so that the step gets another number. */
  public NotebookEdit move(int number, int position, ConflictPolicy policy) {
    History history = steps().history();
    History planned = Reordering.move(history, number, position, policy);
    Step step = history.step(number);
    Step passed = history.step(position);
    NotebookEditor single = withOwnStatements(List.of(step, passed));
    Draft draft = single.checkedDraft();
    single.requireNoNumbersBelow(draft, 0);
    DraftLine target = steps().lineOf(draft, passed);
    draft.move(
        steps().lineOf(draft, step),
        position < number ? draft.lines().indexOf(target) : draft.indexAfter(target));
    var keeper = new StepKeeper(draft, history, planned.applied(), /* dropsMisfits= */ false);
    NotebookEdit edit = single.apply(draft, RETRIED, keeper);
    if (!seeds(editor.on(edit.state()).project(project).history()).equals(seeds(planned))) {
      throw new Refusal(
          "move " + steps().name(number),
          "a typed %swap or %move also sets the order of these steps. Delete that line, or move the cells yourself.");
    }
    return edit.saying(
        Message.of("Moved " + steps().name(number) + " to position " + position)
            .noting(notes(keeper)));
  }

  /**
   * Puts another statement in place of a step's. Later statements follow if it renames a column.
   */
  public NotebookEdit rewrite(int number, MagicText magic) {
    Draft draft = editor.checkedDraft();
    Step step = steps().all().get(number - 1);
    DraftLine line = steps().editableLine(draft, number);
    if (line.state() != State.APPLIED
        && !draft.changes().stream()
            .takeWhile(other -> !other.equals(line))
            .allMatch(other -> other.state() == State.APPLIED)) {
      throw new Refusal(
          "edit " + steps().name(number),
          "a step above it is parked too. Begin with the first of them.");
    }
    DraftLine written = draft.replace(line, List.of(magic.toString())).get(0);
    written.entry =
        Entry.unrun(written.cell, written.statement, line.before)
            .keeping(StepAppender.keeping(step), null);
    var keeper = new StepKeeper(draft, steps().history(), List.of(), /* dropsMisfits= */ false);
    return editor.apply(draft, RETRIED, keeper).saying(Message.of("").noting(notes(keeper)));
  }

  public ProjectSteps steps() {
    return new ProjectSteps(editor, project);
  }

  /** Writes out each statement that makes one of some steps together with others, step by step. */
  private NotebookEditor withOwnStatements(List<Step> steps) {
    Draft draft = editor.checkedDraft();
    List<DraftLine> shared =
        steps.stream()
            .map(step -> steps().lineOf(draft, step))
            .distinct()
            .filter(line -> line.steps().size() > 1)
            .toList();
    for (DraftLine line : shared) {
      if (line.state() != State.APPLIED) {
        throw new Refusal(
            "change one step of " + line.summary(), "its steps are parked. Edit its cell instead.");
      }
      StepKeeper.writeOut(
          draft,
          line,
          line.steps(),
          line.before.currentProject().orElseThrow().mode() == Mode.RECORDS);
    }
    return shared.isEmpty()
        ? editor
        : editor.on(editor.apply(draft, Set.of(), DraftReplay.AS_WRITTEN).state());
  }

  private static List<Long> seeds(History history) {
    return history.applied().stream().map(Step::seed).toList();
  }

  private static List<String> notes(StepKeeper keeper) {
    return keeper.dropped().stream()
        .map(line -> "It also removed " + line + ", which no longer fits.")
        .toList();
  }
}
