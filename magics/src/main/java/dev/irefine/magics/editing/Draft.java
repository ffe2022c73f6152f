package dev.irefine.magics.editing;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.irefine.magics.run.Alignment;
import dev.irefine.magics.run.CellOrder;
import dev.irefine.magics.run.Interpreter;
import dev.irefine.magics.run.Journal.State;
import dev.irefine.magics.run.NotebookCell;
import dev.irefine.magics.run.SessionState;
import dev.irefine.magics.syntax.CellParser;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.project.Workspace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * The notebook as a list of statements that can be inserted, removed and moved. A cell that is not
 * touched keeps its text exactly.
 */
final class Draft {
  private final List<DraftLine> lines = new ArrayList<>();
  private final Set<String> moved = new HashSet<>();
  private final Interpreter interpreter;
  private final Workspace present;

  Draft(SessionState state, Interpreter interpreter) {
    this.interpreter = interpreter;
    this.present = state.workspace();
    state.order().cells().forEach(this::read);
    Iterator<Alignment.Pair> pairs =
        Alignment.of(state.journal(), state.order()).pairs().iterator();
    changes().forEach(line -> line.entry = pairs.next().entry());
    Workspace later = present;
    for (DraftLine line : Lists.reverse(lines)) {
      line.after = later;
      line.before =
          line.entry != null && line.state() == State.APPLIED ? line.entry.before() : later;
      later = line.before;
    }
  }

  List<DraftLine> lines() {
    return Collections.unmodifiableList(lines);
  }

  /** The lines that may change the workspace. */
  List<DraftLine> changes() {
    return lines.stream().filter(line -> line.changes).toList();
  }

  List<DraftLine> cellOf(DraftLine line) {
    return lines.stream().filter(other -> other.cell.equals(line.cell)).toList();
  }

  Optional<DraftLine> lineOf(Step step) {
    return lines.stream()
        .filter(line -> line.steps().stream().anyMatch(made -> made.seed() == step.seed()))
        .findFirst();
  }

  /** The index after a line, and after the rest of its cell if that only looks at the table. */
  int indexAfter(DraftLine line) {
    List<DraftLine> cell = cellOf(line);
    List<DraftLine> rest = cell.subList(cell.indexOf(line) + 1, cell.size());
    return lines.indexOf(line)
        + 1
        + (rest.stream().anyMatch(other -> other.changes) ? 0 : rest.size());
  }

  /** Inserts the statements of some cells' texts. They go into as few cells as they can share. */
  List<DraftLine> insert(int index, String cell, List<String> sources) {
    var added = new ArrayList<DraftLine>();
    for (String source : sources) {
      added.addAll(split(NotebookCell.of(cell, source, false, interpreter)));
    }
    added.forEach(line -> line.isNew = true);
    lines.addAll(index, added);
    separateCells();
    return added;
  }

  /** Puts other statements in a line's place, under its comments. */
  List<DraftLine> replace(DraftLine line, List<String> sources) {
    int index = lines.indexOf(line);
    lines.remove(index);
    List<DraftLine> added = insert(index, line.cell, sources);
    added.get(0).above = line.above + line.endComment();
    DraftLine last = added.get(added.size() - 1);
    if (last.isOneLine()) {
      last.below = line.below;
    } else {
      // Below a %% magic, a comment would be read as part of its body.
      last.above += line.commentsBelow();
    }
    return added;
  }

  /**
   * Removes a line and its comments. Those that head or end a cell stay with the rest of the cell.
   *
   * @return the comments that were removed
   */
  String remove(DraftLine line) {
    List<DraftLine> cell = cellOf(line);
    int index = cell.indexOf(line);
    lines.remove(line);
    if (index > 0) {
      cell.get(index - 1).below += line.below;
      return line.above + line.endComment();
    } else if (cell.size() > 1) {
      cell.get(1).above = line.above + cell.get(1).above;
      return line.endComment();
    }
    return line.above + line.endComment() + line.commentsBelow();
  }

  /** Moves a line to an index. It takes its cell along, unless something else there must stay. */
  void move(DraftLine line, int index) {
    List<DraftLine> cell = cellOf(line);
    boolean isAlone =
        cell.stream()
            .allMatch(
                other ->
                    other.equals(line)
                        || (!other.changes && !interpreter.runsAtItsCell(other.statement)));
    List<DraftLine> moving = isAlone ? cell : List.of(line);
    int passed = (int) moving.stream().filter(one -> lines.indexOf(one) < index).count();
    lines.removeAll(moving);
    lines.addAll(index - passed, moving);
    line.cell = isAlone ? line.cell : newCell();
    moved.add(line.cell);
    separateCells();
  }

  boolean hasMoved(String cell) {
    return moved.contains(cell);
  }

  CellOrder cells() {
    var cells = new LinkedHashMap<String, List<DraftLine>>();
    lines.forEach(line -> cells.computeIfAbsent(line.cell, id -> new ArrayList<>()).add(line));
    return CellOrder.of(cells.values().stream().map(this::join).toList());
  }

  static String newCell() {
    return UUID.randomUUID().toString();
  }

  private NotebookCell join(List<DraftLine> cell) {
    return new NotebookCell(
        cell.get(0).cell,
        cell.stream().map(line -> line.above + line.code + line.below).collect(joining("\n")),
        cell.get(0).hasRun,
        cell.stream().map(line -> line.statement).toList(),
        cell.stream().filter(line -> line.changes).map(line -> line.statement).toList());
  }

  /** Starts a new cell where one has been interrupted, or where a statement needs its own. */
  private void separateCells() {
    var seen = new HashSet<String>();
    DraftLine previous = null;
    String previousCell = "";
    for (DraftLine line : lines) {
      String cell = line.cell;
      if (previous != null
          && cell.equals(previousCell)
          && previous.isOneLine()
          && line.isOneLine()) {
        line.cell = previous.cell;
      } else if (!seen.add(cell)) {
        line.cell = newCell();
      }
      previous = line;
      previousCell = cell;
    }
  }

  private void read(NotebookCell cell) {
    lines.addAll(split(cell));
  }

  /** A cell's lines. A cell without statements has one empty line, which holds its place. */
  private List<DraftLine> split(NotebookCell cell) {
    List<Statement> statements =
        cell.statements().isEmpty() ? List.of(new Statement.BareExpression("")) : cell.statements();
    List<String> text = List.of(cell.source().split("\n", -1));
    var parts = new ArrayList<DraftLine>();
    int from = 0;
    for (Statement statement : statements) {
      int first =
          statement instanceof Statement.BareExpression
              ? 0
              : CellParser.lineOf(cell.source(), parts.size()) - 1;
      var line =
          new DraftLine(cell.id(), "", statement, cell.changes().contains(statement), present);
      int end = line.isOneLine() ? first + 1 : text.size();
      line.above =
          text.subList(from, first).stream().map(comment -> comment + "\n").collect(joining());
      line.code = String.join("\n", text.subList(first, end));
      line.hasRun = cell.hasRun();
      parts.add(line);
      from = end;
    }
    parts.get(parts.size() - 1).below =
        text.stream().skip(from).map(rest -> "\n" + rest).collect(joining());
    return parts;
  }
}
