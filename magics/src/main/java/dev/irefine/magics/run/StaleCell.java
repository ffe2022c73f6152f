package dev.irefine.magics.run;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.irefine.magics.syntax.Statement;
import dev.irefine.magics.view.CellView;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A cell that would make Restart and Run All give a different result from the kernel's state.
 *
 * @param steps the current numbers of the steps that the cell made
 * @param statement the cell's first statement that changes the workspace
 */
public record StaleCell(Cause cause, List<Integer> steps, Statement statement) {
  private static final int LISTED = 5;

  /** Finds the stale cells. There are none if the front end does not report its cells. */
  public static List<StaleCell> find(Journal journal, CellOrder order, History history) {
    var applied = new LinkedHashMap<String, List<Journal.Entry>>();
    for (Journal.Entry entry : journal.applied()) {
      if (entry.cell() != null && !order.cells().isEmpty()) {
        applied.computeIfAbsent(entry.cell(), cell -> new ArrayList<>()).add(entry);
      }
    }
    Set<String> inPlace = longestInOrder(applied.keySet(), List.copyOf(order.cells().keySet()));
    var found = new ArrayList<StaleCell>();
    applied.forEach(
        (cell, entries) ->
            causeFor(cell, order, inPlace)
                .ifPresent(
                    cause ->
                        found.add(
                            new StaleCell(
                                cause, numbers(entries, history), entries.get(0).statement()))));
    String lastReached =
        order.has(order.running()) ? order.running() : order.lastApplied(journal).orElse(null);
    Set<String> above = lastReached == null ? Set.of() : order.above(lastReached);
    order
        .cells()
        .forEach(
            (cell, changes) -> {
              if (above.contains(cell)
                  && !applied.containsKey(cell)
                  && !changes.isEmpty()
                  && !changes.equals(order.ran().get(cell))) {
                found.add(new StaleCell(Cause.SKIPPED, List.of(), changes.get(0)));
              }
            });
    return found;
  }

  /**
   * The cells below the running one that have applied steps. Run All would run the current cell,
   * such as an export, without those steps.
   */
  public static List<StaleCell> below(Journal journal, CellOrder order, History history) {
    String running = order.running();
    // Only a read-only cell is affected. Any other runs with the later cells rewound.
    if (running == null || !List.of().equals(order.cells().get(running))) {
      return List.of();
    }
    Set<String> above = order.above(running);
    return journal.applied().stream()
        .filter(
            entry ->
                order.has(entry.cell())
                    && !above.contains(entry.cell())
                    && !entry.steps().isEmpty())
        .map(
            entry ->
                new StaleCell(Cause.BELOW, numbers(List.of(entry), history), entry.statement()))
        .filter(stale -> !stale.steps.isEmpty())
        .toList();
  }

  /** One warning that lists the cells, or none if there are no cells. */
  public static List<String> warnings(List<StaleCell> all) {
    if (all.isEmpty()) {
      return List.of();
    }
    String more =
        all.size() > LISTED ? "\nAnd " + Words.count(all.size() - LISTED, "more cell") + "." : "";
    return List.of(
        all.stream()
                .limit(LISTED)
                .map(StaleCell::describe)
                .collect(joining("\n", "The kernel is out of step with the notebook.\n", more))
            + "\nRun All gives what the notebook says.");
  }

  private String describe() {
    String subject =
        steps.isEmpty()
            ? "The cell with " + CellView.abridge(statement.firstLine(), 60)
            : "The cell of "
                + (steps.size() == 1 ? "step " : "steps ")
                + CellView.abridge(Words.list(steps), 60);
    return subject
        + switch (cause) {
          case DELETED -> " has been deleted.";
          case EDITED -> " has been edited since it ran.";
          case MOVED -> " has been moved since it ran.";
          case SKIPPED -> " has not run, or has failed.";
          case BELOW -> " is below this one.";
        };
  }

  private static Optional<Cause> causeFor(String cell, CellOrder order, Set<String> inPlace) {
    if (order.isDeleted(cell)) {
      return Optional.of(Cause.DELETED);
    } else if (!Objects.equals(order.cells().get(cell), order.ran().get(cell))) {
      return Optional.of(Cause.EDITED);
    }
    return inPlace.contains(cell) ? Optional.empty() : Optional.of(Cause.MOVED);
  }

  private static List<Integer> numbers(List<Journal.Entry> entries, History history) {
    Set<Long> seeds =
        entries.stream().flatMap(entry -> entry.steps().stream()).map(Step::seed).collect(toSet());
    return IntStream.rangeClosed(1, history.position())
        .filter(number -> seeds.contains(history.step(number).seed()))
        .boxed()
        .toList();
  }

  /** The longest common subsequence, so that moving one cell past many blames only that one. */
  private static Set<String> longestInOrder(Set<String> logged, List<String> notebook) {
    record Chain(String cell, @Nullable Chain before) {}
    // Patience sorting: for each length, the chain of that length that ends highest in the
    // notebook.
    var chains = new TreeMap<Integer, Chain>();
    for (String cell : logged) {
      int position = notebook.indexOf(cell);
      if (position >= 0) {
        var shorter = chains.lowerEntry(position);
        Optional.ofNullable(chains.higherKey(position)).ifPresent(chains::remove);
        chains.put(position, new Chain(cell, shorter == null ? null : shorter.getValue()));
      }
    }
    var cells = new HashSet<String>();
    for (Chain link = chains.isEmpty() ? null : chains.lastEntry().getValue();
        link != null;
        link = link.before) {
      cells.add(link.cell);
    }
    return cells;
  }

  /** What has happened to a cell. */
  public enum Cause {
    DELETED,
    EDITED,
    MOVED,
    SKIPPED,
    BELOW
  }
}
