package dev.irefine.magics.run;

import dev.irefine.magics.run.Journal.Entry;
import dev.irefine.magics.run.Journal.State;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.magics.view.Message;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.project.Workspace;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Runs one cell at its position in the notebook: rewinds the workspace to before the cell, runs it,
 * and replays the later cells. The position is the one that the front end reports, or else where
 * the cell last ran. Nothing outside this object changes until the caller takes its results, so a
 * failed cell has no effect.
 */
public final class CellRun {
  private final Interpreter interpreter;
  private final CellOrder order;
  private JournalReplay replay;
  private Displays displays = new Displays();
  private int currentStatement;

  public CellRun(
      CellContext cellContext, Interpreter interpreter, Workspace workspace, Journal journal) {
    this.interpreter = interpreter;
    this.order = cellContext.order();
    this.replay = new JournalReplay(cellContext, interpreter, workspace, journal);
  }

  /**
   * Runs a statement without logging it in the journal, and returns the resulting workspace.
   *
   * @param displays null to discard its output
   */
  public static Workspace dryRun(
      CellContext cellContext,
      Interpreter interpreter,
      Workspace workspace,
      Journal journal,
      Statement statement,
      @Nullable Displays displays) {
    var context = new MagicContext(cellContext, workspace, () -> journal, Map.of(), displays);
    context.markAsDryRun();
    interpreter.execute(statement, context);
    return context.workspace();
  }

  public Workspace workspace() {
    return replay.workspace();
  }

  public Journal journal() {
    return replay.journal();
  }

  public Displays displays() {
    return displays;
  }

  /** The index of the statement that started last, which is the one to blame for a failure. */
  public int currentStatement() {
    return currentStatement;
  }

  public void run(List<Statement> statements, @Nullable String cell) {
    replay.restartLogOf(cell);
    int own = replay.find(entry -> cell != null && cell.equals(entry.cell()));
    State state = own < 0 ? null : journal().entries().get(own).state();
    if (statements.stream().allMatch(interpreter::isReadOnly)) {
      if (state != null && state != State.PLACE) {
        runAt(own, List.of(), cell, state);
      }
      for (int i = 0; i < statements.size(); i++) {
        execute(statements, i, cell, List.of());
      }
    } else if (cell != null && order.has(cell)) {
      runAt(replay.gatherAbove(cell), statements, cell, state);
    } else if (state == null) {
      runAt(journal().placeForNewCell(), statements, cell, null);
    } else if (state == State.WAITING && own < replay.endOfApplied()) {
      // This may be Run All after the cell was moved, which must give what a new kernel would.
      warn(
          "This cell ran after cells that used to come later. Unless you have moved it, "
              + "use Run All.");
      runAt(replay.endOfApplied(), statements, cell, state);
    } else if (state != State.APPLIED && own < replay.endOfApplied()) {
      replay.inPlaceOrLast(
          own,
          place -> {
            displays = new Displays();
            runAt(place, statements, cell, state);
          });
    } else {
      runAt(own, statements, cell, state);
    }
  }

  /**
   * Runs a cell at an index of the journal. {@code state} is its last state, or null if it is new.
   *
   * @param state what the cell was in, or null if it is new
   */
  private void runAt(
      int place, List<Statement> statements, @Nullable String cell, @Nullable State state) {
    Predicate<Entry> own = entry -> cell != null && cell.equals(entry.cell());
    List<Entry> later = replay.rewind(place);
    later.removeIf(own);
    replay.forget(own);
    List<Entry> skipped = journal().parked();
    if ((state != null || order.has(cell)) && !statements.isEmpty() && !skipped.isEmpty()) {
      warn(
          "This ran without "
              + Journal.describe(skipped)
              + " from earlier cells. If those cells are gone, use %redo --discard.");
    }
    boolean loaded = false;
    for (int i = 0; i < statements.size(); i++) {
      MagicContext context = execute(statements, i, cell, later);
      loaded |= context.hasLoaded();
      if (context.hasLoaded() && state == null) {
        // A new cell has reloaded this project, so statements parked for the old one are obsolete.
        Predicate<Entry> obsolete =
            entry -> entry.isParked() && entry.project().equals(workspace().current());
        replay.forget(obsolete);
        later.removeIf(obsolete);
      }
      if (context.resumption().isPresent()) {
        replay.replay(later, Set.of(State.APPLIED));
        later.clear();
        context.resumption().get().applyTo(replay).ifPresent(displays::add);
      }
    }
    if (cell != null && state != null && replay.find(own) < 0) {
      replay.add(Entry.place(cell, workspace()), State.PLACE, "");
    }
    if (loaded) {
      parkAfterLoad(later);
    } else {
      replay(later, Set.of(State.APPLIED, State.BROKEN));
    }
  }

  private MagicContext execute(
      List<Statement> statements, int index, @Nullable String cell, List<Entry> later) {
    currentStatement = index;
    return replay.execute(statements.get(index), cell, Map.of(), later, displays);
  }

  private void replay(List<Entry> later, Set<State> states) {
    long cells =
        later.stream()
            .filter(entry -> states.contains(entry.state()))
            .map(entry -> entry.cell() == null ? entry.statement() : entry.cell())
            .distinct()
            .count();
    Optional<String> failure = replay.replay(later, states);
    if (failure.isPresent()) {
      List<Entry> broken =
          journal().parked().stream().filter(entry -> entry.state() == State.BROKEN).toList();
      warn(
          "A later cell no longer fits. "
              + failure.get()
              + "\nThat leaves "
              + Journal.describe(broken)
              + " in the redo list. Correct either cell and run it, or drop them with %redo --discard.");
    } else if (cells > 0) {
      note(
          "This ran in its place, with "
              + Words.count(cells, "later cell")
              + " replayed after it.");
    }
  }

  /** Parks the later statements, so that Run All finds the same state as in a new kernel. */
  private void parkAfterLoad(List<Entry> later) {
    List<Entry> waiting =
        later.stream()
            .filter(entry -> entry.state() != State.PLACE && !order.isDeleted(entry.cell()))
            .toList();
    waiting.forEach(entry -> replay.add(entry, State.WAITING, ""));
    if (waiting.stream().anyMatch(entry -> entry.state() == State.APPLIED)) {
      note(
          "The later cells leave "
              + Journal.describe(waiting)
              + ". Each comes back when its cell runs, or by %redo; %redo --all brings them all.");
    }
  }

  private void note(String note) {
    displays.add(Message.of("").noting(List.of(note)).display());
  }

  private void warn(String warning) {
    displays.add(Message.of("").warning(List.of(warning)).display());
  }
}
