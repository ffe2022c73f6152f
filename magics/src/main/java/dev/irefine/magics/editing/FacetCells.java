package dev.irefine.magics.editing;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import dev.irefine.analysis.facet.Facet;
import dev.irefine.engine.state.Mode;
import dev.irefine.magics.run.Interpreter;
import dev.irefine.magics.run.NotebookCell;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.syntax.Statement.Invocation;
import dev.irefine.workflow.project.Project;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/**
 * The cells that hold the panel's facets. Facets change no data, but a later {@code --selected}
 * depends on them, so they are in the notebook too. A click replaces each such cell that nothing
 * depends on by one cell at the end.
 */
public final class FacetCells {
  /** The first line of such a cell, by which it is known after the notebook is reopened. */
  public static final String HEADING =
      "# The facets of the panel. A click on a facet rewrites this cell.\n";

  private FacetCells() {}

  /** Changes a draft so that a project's facets and mode become those of another. */
  static void write(
      Draft draft,
      Interpreter interpreter,
      Project present,
      Project wanted,
      BiFunction<Facet, Long, MagicText> writer) {
    Placement place = Placement.in(present.name(), draft, interpreter);
    int index = place.index(draft);
    List<DraftLine> old = unused(draft, interpreter, index, present.name());
    Project base =
        old.isEmpty()
            ? present
            : old.get(0).before.projects().getOrDefault(present.name(), present);
    DraftLine anchor = place.anchor();
    boolean reusesCell = anchor != null && old.containsAll(draft.cellOf(anchor));
    index += Math.min(1, place.switchTo(present.name(), draft).size());
    old.forEach(draft::remove);
    List<DraftLine> added =
        draft.insert(
            index - old.size(),
            anchor != null && reusesCell ? anchor.cell : Draft.newCell(),
            difference(present.withFacets(base.facets()).withMode(base.mode()), wanted, writer)
                .stream()
                .map(MagicText::toString)
                .toList());
    added.stream()
        .filter(line -> draft.cellOf(line).get(0).equals(line))
        .forEach(line -> line.above = HEADING);
  }

  static boolean isFacetStatement(DraftLine line) {
    return line.calls("facet", "facets", "unfacet", "mode");
  }

  /** A cell in which the user has added a comment or another magic is theirs, and is kept. */
  static boolean isFacetCell(NotebookCell cell) {
    return cell.source().startsWith(HEADING)
        && cell.source().lines().skip(1).noneMatch(line -> line.strip().startsWith("#"))
        && cell.statements().stream()
            .allMatch(
                one ->
                    one instanceof Invocation call
                        && call.name().matches("facet|unfacet|mode")
                        && call.comment().isEmpty());
  }

  /** The lines of a project's facet cells above an index that no statement has used, in order. */
  private static List<DraftLine> unused(
      Draft draft, Interpreter interpreter, int index, String project) {
    Set<String> cells =
        draft.cells().cells().stream()
            .filter(FacetCells::isFacetCell)
            .map(NotebookCell::id)
            .collect(toSet());
    var unused = new ArrayList<DraftLine>();
    boolean passedStep = false;
    List<DraftLine> own =
        draft.lines().stream()
            .limit(index)
            .filter(
                line ->
                    project.equals(line.after.current()) || project.equals(line.before.current()))
            .toList();
    for (DraftLine line : Lists.reverse(own)) {
      if (cells.contains(line.cell)) {
        if (passedStep && draft.cellOf(line).stream().anyMatch(one -> one.calls("mode"))) {
          break;
        }
        unused.add(0, line);
      } else if (interpreter.usesSelection(line.statement)
          || (line.changes
              && (isFacetStatement(line)
                  || line.calls("copy")
                  || (line.calls("load", "open") && project.equals(line.after.current()))))) {
        break;
      } else {
        passedStep |= line.changes || interpreter.runsAtItsCell(line.statement);
      }
    }
    return unused;
  }

  /** The magics that turn the facets of one project into those of another. */
  private static List<MagicText> difference(
      Project before, Project after, BiFunction<Facet, Long, MagicText> writer) {
    List<Facet> old = before.selection().facets();
    List<Facet> facets = after.selection().facets();
    Set<String> closed =
        old.stream()
            .filter(facet -> facets.stream().noneMatch(facet::countsAs))
            .map(Facet::name)
            .collect(toCollection(LinkedHashSet::new));
    // %unfacet closes all facets of a column, so the others on that column must be reopened.
    Predicate<Facet> closes =
        facet ->
            closed.contains(facet.name())
                || facet.inputs().stream().anyMatch(reading -> closed.contains(reading.column()));
    var magics = new ArrayList<MagicText>();
    if (!closed.isEmpty()) {
      magics.add(new MagicText("unfacet", closed.toArray()));
    }
    if (after.mode() != before.mode()) {
      magics.add(new MagicText("mode", after.mode() == Mode.RECORDS ? "records" : "rows"));
    }
    for (int i = 0; i < facets.size(); i++) {
      if (!old.contains(facets.get(i)) || closes.test(facets.get(i))) {
        magics.add(writer.apply(facets.get(i), after.activeFacets().get(i).sample()));
      }
    }
    return magics;
  }
}
