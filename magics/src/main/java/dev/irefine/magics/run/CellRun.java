package dev.irefine.magics.run;

import static java.util.Objects.requireNonNull;

import dev.irefine.grid.fault.Interruption;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Words;
import dev.irefine.magics.run.Journal.Entry;
import dev.irefine.magics.run.Journal.Parked;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.magics.view.Message;
import dev.irefine.workflow.project.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs one cell. A cell that has run before runs in its old place: on the workspace from before it,
 * with the later cells replayed on top. Nothing outside this object changes until the caller takes
 * its results, so a cell that fails leaves no trace.
 */
public final class CellRun {
  private final Surroundings surroundings;
  private final BiConsumer<Statement, Context> executor;
  private final Displays displays = new Displays();
  private final List<Entry> entries;
  private final List<Parked> parked;
  private Workspace workspace;

  public CellRun(
      Surroundings surroundings,
      BiConsumer<Statement, Context> executor,
      Workspace workspace,
      Journal journal) {
    this.surroundings = surroundings;
    this.executor = executor;
    this.workspace = workspace;
    this.entries = new ArrayList<>(journal.entries());
    this.parked = new ArrayList<>(journal.parked());
  }

  public Workspace workspace() {
    return workspace;
  }

  public Journal journal() {
    return new Journal(List.copyOf(entries), List.copyOf(parked));
  }

  public Displays displays() {
    return displays;
  }

  public void run(List<Statement> statements, @Nullable String cell) {
    boolean known =
        cell != null
            && Stream.concat(entries.stream(), parked.stream().map(Parked::entry))
                .anyMatch(entry -> cell.equals(entry.cell()));
    List<Entry> later = known ? rewind(requireNonNull(cell)) : List.of();
    boolean loaded = false;
    for (Statement statement : statements) {
      Context context = execute(statement, cell, Map.of(), displays);
      if (context.hasLoaded() && !known) {
        // A new cell has started this project afresh, so what waited for the old one is moot.
        parked.removeIf(waiting -> waiting.entry().project().equals(workspace.current()));
      }
      loaded |= context.hasLoaded();
      context.resumption().ifPresent(position -> resume(position, cell));
    }
    if (loaded) {
      parkAfterLoad(later);
    } else if (!later.isEmpty() && replay(later)) {
      tell(
          Message.of("")
              .noting(
                  List.of(
                      "This cell ran in its old place, and the "
                          + Words.count(cells(later), "later cell")
                          + " replayed after it.")));
    }
  }

  /** Takes a cell out of the journal, and gives what is to be replayed after it. */
  private List<Entry> rewind(String cell) {
    int applied =
        IntStream.range(0, entries.size())
            .filter(i -> cell.equals(entries.get(i).cell()))
            .findFirst()
            .orElse(-1);
    var later = new ArrayList<Entry>();
    int retryFrom = 0;
    if (applied >= 0) {
      workspace = entries.get(applied).before();
      later.addAll(entries.subList(applied, entries.size()));
      entries.subList(applied, entries.size()).clear();
    } else {
      while (!cell.equals(parked.get(retryFrom).entry().cell())) {
        retryFrom++;
      }
      retryFrom = parked.get(retryFrom).failure() == null ? parked.size() : retryFrom;
    }
    List<Parked> after = parked.subList(retryFrom, parked.size());
    after.stream()
        .filter(waiting -> waiting.failure() != null)
        .forEach(waiting -> later.add(waiting.entry()));
    after.removeIf(waiting -> waiting.failure() != null);
    parked.removeIf(waiting -> cell.equals(waiting.entry().cell()));
    later.removeIf(entry -> cell.equals(entry.cell()));
    return later;
  }

  /** Runs one statement, and logs it if it changed the workspace. */
  private Context execute(
      Statement statement,
      @Nullable String cell,
      Map<Object, Object> kept,
      @Nullable Displays shown) {
    Interruption.check();
    var context = new Context(surroundings, workspace, journal(), kept, shown);
    executor.accept(statement, context);
    // With no cell ids, nothing can ever run again, so there is no need for a log.
    if (context.hasUpdated() && (cell != null || !entries.isEmpty())) {
      String project = Objects.requireNonNullElse(context.workspace().current(), "");
      entries.add(
          new Entry(cell, statement, workspace, context.kept(), project, context.stepsMade()));
    }
    workspace = context.workspace();
    return context;
  }

  /** Replays statements in silence. From the first that fails, it parks them and says why. */
  private boolean replay(List<Entry> later) {
    for (int i = 0; i < later.size(); i++) {
      Entry entry = later.get(i);
      try {
        execute(entry.statement(), entry.cell(), entry.kept(), null);
      } catch (Refusal refusal) {
        List<Entry> rest = later.subList(i, later.size());
        parked.addAll(
            0, rest.stream().map(waiting -> new Parked(waiting, refusal.getMessage())).toList());
        tell(
            Message.of("")
                .warning(
                    List.of(
                        "A later cell no longer fits. "
                            + refusal.getMessage()
                            + "\n"
                            + parkedCount(rest)
                            + " parked in the redo list. Correct either cell and run it, or drop them with %redo --discard.")));
        return false;
      }
    }
    return true;
  }

  /** Leaves the kernel as a new one would be after this cell, which is what Run All needs. */
  private void parkAfterLoad(List<Entry> later) {
    parked.addAll(0, later.stream().map(entry -> new Parked(entry, null)).toList());
    if (later.stream().anyMatch(entry -> !entry.steps().isEmpty())) {
      tell(
          Message.of("")
              .noting(
                  List.of(
                      parkedCount(later)
                          + " parked. Each comes back when its cell runs, or by %redo; %redo --all brings them all.")));
    }
  }

  /** Replays parked statements until the current project has so many steps, or drops them all. */
  private void resume(Resumption resumption, @Nullable String cell) {
    if (resumption.discards()) {
      parked.clear();
      return;
    }
    while (!parked.isEmpty() && position() < resumption.position()) {
      Entry entry = parked.remove(0).entry();
      try {
        execute(entry.statement(), entry.cell(), entry.kept(), null);
      } catch (Refusal refusal) {
        throw new Refusal(
            "redo the parked steps", "one no longer fits. " + refusal.getMessage(), refusal);
      }
    }
    if (position() > resumption.position()) {
      execute(
          new Statement.Invocation("undo", "--to " + resumption.position(), null),
          null,
          Map.of(),
          null);
    }
    tell(Message.of("Redid parked steps, up to step " + position()));
  }

  private int position() {
    return workspace.currentProject().map(project -> project.history().position()).orElse(0);
  }

  private void tell(Message message) {
    displays.add(message.display());
  }

  private static long cells(List<Entry> some) {
    return some.stream()
        .map(entry -> entry.cell() == null ? entry : entry.cell())
        .distinct()
        .count();
  }

  private static String parkedCount(List<Entry> some) {
    long steps = some.stream().mapToLong(entry -> entry.steps().size()).sum();
    return (steps == 0 ? Words.count(some.size(), "command") : Words.count(steps, "step"))
        + ((steps == 0 ? some.size() : steps) == 1 ? " is" : " are");
  }

  /**
   * What {@code %redo} asks of the parked statements.
   *
   * @param position how many steps are to be applied; beyond any for all of them
   */
  public record Resumption(int position, boolean discards) {
    public static final Resumption ALL = new Resumption(Integer.MAX_VALUE, false);
    public static final Resumption DISCARD = new Resumption(0, true);
  }
}
