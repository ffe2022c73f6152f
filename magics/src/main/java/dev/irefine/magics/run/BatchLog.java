package dev.irefine.magics.run;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.project.Project;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The statements that a batch notebook needs in addition to its steps: parameters, loads, checks
 * and exports. Unlike journal entries, they are logged even without cell ids, and never replayed.
 *
 * @param cells the lines of each cell by id, in the order that the cells first ran. A statement
 *     with no cell id gets a key of its own
 */
public record BatchLog(Map<Object, List<Line>> cells) {
  static final BatchLog EMPTY = new BatchLog(Map.of());

  /** Clears the lines of a cell that is about to run again, but keeps its position. */
  BatchLog restarting(@Nullable String cell) {
    return cell == null ? this : with(cell, List.of());
  }

  /** Adds a statement that has just run. */
  BatchLog adding(Statement statement, @Nullable String cell, MagicContext context) {
    Project project = context.workspace().currentProject().orElse(null);
    Object key = cell == null ? cells.size() : cell;
    var lines = new ArrayList<>(cells.getOrDefault(key, List.of()));
    int number =
        1 + cells.values().stream().flatMap(List::stream).mapToInt(Line::number).max().orElse(0);
    if (context.source() != null) {
      String made = requireNonNull(project).name();
      lines.add(line(number, cell, statement, context.source(), /* loads= */ false, made));
    }
    lines.add(line(number, cell, statement, project, context.hasLoaded(), null));
    return with(key, lines);
  }

  /** The lines of the cells that still exist, in notebook order if the front end reports it. */
  public List<Line> lines(CellOrder order) {
    List<String> ids = order.ids();
    return cells.values().stream()
        .flatMap(List::stream)
        .filter(line -> !order.isDeleted(line.cell))
        .sorted(
            Comparator.comparingInt(
                line -> line.cell == null ? ids.size() : ids.indexOf(line.cell)))
        .toList();
  }

  /**
   * How many of a project's steps come before a line: those applied when it ran, and those that the
   * cells above it have made since.
   */
  public int position(Line line, Project project, Journal journal, CellOrder order) {
    Set<?> above =
        order.has(line.cell)
            ? order.above(line.cell)
            : cells.keySet().stream().takeWhile(key -> !key.equals(line.cell)).collect(toSet());
    var earlier = new HashSet<>(line.seeds);
    for (Journal.Entry entry : line.cell == null ? List.<Journal.Entry>of() : journal.applied()) {
      if (above.contains(entry.cell())) {
        earlier.addAll(seeds(entry.steps()));
      } else if (order.has(line.cell) && !Objects.equals(line.cell, entry.cell())) {
        earlier.removeAll(seeds(entry.steps()));
      }
    }
    int position = project.history().position();
    while (position > 0 && !earlier.contains(project.history().step(position).seed())) {
      position--;
    }
    return position;
  }

  /** Whether one cell first ran before another did. */
  public boolean ranBefore(@Nullable String one, @Nullable String other) {
    var keys = new ArrayList<>(cells.keySet());
    return keys.contains(one) && keys.indexOf(one) < keys.indexOf(other);
  }

  private static Line line(
      int number,
      @Nullable String cell,
      Statement statement,
      @Nullable Project project,
      boolean loads,
      @Nullable String derives) {
    return new Line(
        number,
        cell,
        statement,
        project == null ? "" : project.name(),
        loads,
        derives,
        project == null ? Selection.ALL : project.selection(),
        project == null ? Set.of() : seeds(project.history().applied()));
  }

  private BatchLog with(Object key, List<Line> lines) {
    var changed = new LinkedHashMap<>(cells);
    changed.put(key, lines);
    return new BatchLog(changed);
  }

  private static Set<Long> seeds(List<Step> steps) {
    return steps.stream().map(Step::seed).collect(toSet());
  }

  /**
   * One statement, with the state after it.
   *
   * @param number a serial number, which distinguishes equal statements
   * @param loads whether it started its project
   * @param derives the project that it made from this one, if any. That project's own first line
   *     has the same number
   * @param seeds the random seeds of the applied steps. A seed identifies a step even after a move
   */
  public record Line(
      int number,
      @Nullable String cell,
      Statement statement,
      String project,
      boolean loads,
      @Nullable String derives,
      Selection selection,
      Set<Long> seeds) {
    public boolean calls(String magic) {
      return statement instanceof Statement.Invocation call && call.name().equals(magic);
    }
  }
}
