package dev.irefine.magics.run;

import dev.irefine.magics.run.Journal.Entry;
import dev.irefine.magics.run.Journal.State;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import dev.irefine.workflow.history.StatementId;
import dev.irefine.workflow.project.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A mutable copy of the journal and the workspace, which can be rewound and replayed. */
final class JournalReplay {
  private final CellContext cellContext;
  private final Interpreter interpreter;
  private final List<Entry> entries;
  private Workspace workspace;
  private BatchLog job;

  JournalReplay(
      CellContext cellContext, Interpreter interpreter, Workspace workspace, Journal journal) {
    this.cellContext = cellContext;
    this.interpreter = interpreter;
    this.workspace = workspace;
    this.entries = new ArrayList<>(journal.entries());
    this.job = journal.job();
  }

  Workspace workspace() {
    return workspace;
  }

  Journal journal() {
    return new Journal(List.copyOf(entries), job);
  }

  void restartLogOf(@Nullable String cell) {
    job = job.restarting(cell);
  }

  /** The index of the first entry that passes a test, or -1. */
  int find(Predicate<Entry> test) {
    return IntStream.range(0, entries.size())
        .filter(i -> test.test(entries.get(i)))
        .findFirst()
        .orElse(-1);
  }

  /** The index after the last applied statement. */
  int endOfApplied() {
    return IntStream.range(0, entries.size())
            .filter(i -> entries.get(i).state() == State.APPLIED)
            .max()
            .orElse(-1)
        + 1;
  }

  void drop(int index) {
    entries.remove(index);
  }

  void forget(Predicate<Entry> test) {
    entries.removeIf(test);
  }

  /** Restores the workspace from before an index. Removes and returns the entries from there on. */
  List<Entry> rewind(int index) {
    if (index < endOfApplied()) {
      workspace = entries.get(index).before();
    }
    var later = new ArrayList<>(entries.subList(index, entries.size()));
    entries.subList(index, entries.size()).clear();
    return later;
  }

  /**
   * Reorders the entries so that those of the cells above a given cell come first, and returns the
   * index after them. An entry whose cell is not in the notebook moves with the entry before it.
   * The caller must then rewind to the returned index, since the later entries are not replayed
   * here.
   */
  int gatherAbove(String cell) {
    CellOrder order = cellContext.order();
    Set<String> above = order.above(cell);
    var upper = new ArrayList<Entry>();
    var lower = new ArrayList<Entry>();
    List<Entry> side = upper;
    int settled = 0;
    for (Entry entry : entries) {
      if (order.has(entry.cell())) {
        side = above.contains(entry.cell()) ? upper : lower;
      }
      side.add(entry);
      settled += lower.isEmpty() ? 1 : 0;
    }
    if (settled == upper.size()) {
      return settled;
    }
    rewind(settled);
    replay(upper.subList(settled, upper.size()), Set.of(State.APPLIED));
    int place = entries.size();
    lower.forEach(entry -> add(entry, entry.state(), entry.failure()));
    return place;
  }

  void add(Entry entry, State state, String failure) {
    entries.add(entry.in(state, workspace, failure));
  }

  /**
   * Runs a statement, and logs it if it changed the workspace.
   *
   * @param later the entries that were rewound; the statement may read the parked ones
   * @param displays null to discard its output
   */
  MagicContext execute(
      Statement statement,
      @Nullable String cell,
      Map<Object, Object> kept,
      List<Entry> later,
      @Nullable Displays displays) {
    Interruption.check();
    Supplier<Journal> whole =
        () -> new Journal(Stream.concat(entries.stream(), later.stream()).toList(), job);
    var context = new MagicContext(cellContext, workspace, whole, kept, displays);
    if (statement instanceof Statement.Invocation call && !interpreter.isReadOnly(call)) {
      StatementId id =
          StatementId.of(
              cell, call.firstLine() + "\n" + Objects.requireNonNullElse(call.body(), ""));
      context.identify(id);
      SavedStepRollback.undoEarlierRun(context, id);
    }
    interpreter.execute(statement, context);
    // Without cell ids no cell can be recognised when it runs again, so nothing is logged.
    if (context.hasUpdated() && (cell != null || !entries.isEmpty())) {
      String project = Objects.requireNonNullElse(context.workspace().current(), "");
      entries.add(
          new Entry(
              cell,
              statement,
              workspace,
              context.kept(),
              project,
              context.stepsMade(),
              State.APPLIED,
              ""));
    }
    if (displays != null && (context.hasLoaded() || interpreter.isKeptInBatchJobs(statement))) {
      job = job.adding(statement, cell, context);
    }
    workspace = context.workspace();
    return context;
  }

  void execute(Entry entry) {
    execute(entry.statement(), entry.cell(), entry.kept(), List.of(), null);
  }

  /**
   * Replays the entries that are in the given states, and puts the others back unchanged. If one
   * fails, it and the remaining ones to replay are parked.
   *
   * @return the error message, if one failed
   */
  Optional<String> replay(List<Entry> later, Set<State> states) {
    String failure = null;
    for (Entry entry : later) {
      if (!states.contains(entry.state())) {
        add(entry, entry.state(), entry.failure());
        continue;
      }
      try {
        if (failure == null) {
          execute(entry);
        }
      } catch (Refusal refusal) {
        refusal.rethrowIfSystemFailure();
        failure = refusal.getMessage();
      }
      if (failure != null) {
        add(entry, State.BROKEN, failure);
      }
    }
    return Optional.ofNullable(failure);
  }

  /**
   * Tries work at an index, and if it is refused, again after the last applied statement. A
   * statement that fails in its old position may have been fixed by a cell that ran since.
   */
  void inPlaceOrLast(int place, IntConsumer work) {
    List<Entry> untouched = List.copyOf(entries);
    Workspace before = workspace;
    BatchLog logged = job;
    int last = endOfApplied();
    try {
      work.accept(place);
    } catch (Refusal refusal) {
      refusal.rethrowIfSystemFailure();
      if (place >= last) {
        throw refusal;
      }
      entries.clear();
      entries.addAll(untouched);
      workspace = before;
      job = logged;
      work.accept(last);
    }
  }
}
