package dev.irefine.magics.commands.history;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.run.BatchLog.Line;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.magics.transcript.Transcript;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes the logged statements of a {@link BatchNotebook}, each with the parameters, strictness and
 * selection that it ran under.
 */
final class BatchStatements {
  private final List<Line> lines;

  /** The first assignment of each parameter, for the cell that papermill overrides. */
  private final Map<String, String> defaults = new LinkedHashMap<>();

  private final Map<String, String> assigned = new HashMap<>();
  private String strictness = "%strict off";

  BatchStatements(List<Line> lines) {
    this.lines = lines;
  }

  /** The text of the cell that papermill overrides. */
  String defaults() {
    return String.join("\n", defaults.values());
  }

  /** Adds the next statement to the cells of the notebook. */
  void write(Line line, List<String> cells) {
    parameters(line)
        .forEach(
            (name, assignment) -> {
              String before = assigned.put(name, assignment);
              if (before == null) {
                defaults.put(name, assignment);
              } else if (!before.equals(assignment)) {
                cells.add(assignment);
              }
            });
    String wanted =
        upTo(line)
            .filter(one -> one.calls("strict"))
            .map(one -> one.statement().source())
            .reduce("%strict off", (first, last) -> last);
    if (!wanted.equals(strictness)) {
      cells.add(wanted);
      strictness = wanted;
    }
    if (!line.calls("strict")) {
      Transcript.under(selection(line), line.statement().source())
          .forEach(cell -> add(cell, cells));
    }
  }

  /** Neighbouring checks share a cell, so that one run reports all that fail. */
  private static void add(String cell, List<String> cells) {
    int last = cells.size() - 1;
    if (last >= 0 && cell.startsWith("%assert ") && cells.get(last).startsWith("%assert ")) {
      cells.set(last, cells.get(last) + "\n" + cell);
    } else {
      cells.add(cell);
    }
  }

  /** The latest assignment, up to this line, of each parameter that the line mentions. */
  Map<String, String> parameters(Line line) {
    var found = new LinkedHashMap<String, String>();
    String source = line.statement().source();
    upTo(line)
        .forEach(
            one -> {
              if (one.statement() instanceof Statement.Assignment set
                  && Pattern.compile("(?U)(\\$\\{|params\\W+)" + set.name() + "\\b")
                      .matcher(source)
                      .find()) {
                found.put(set.name(), set.source());
              }
            });
    return found;
  }

  private Stream<Line> upTo(Line line) {
    return Stream.concat(
        lines.stream().takeWhile(one -> one.number() != line.number()), Stream.of(line));
  }

  private static Selection selection(Line line) {
    if (!(line.statement() instanceof Statement.Invocation call) || line.loads()) {
      return Selection.ALL;
    } else if (call.has(RowOptions.SELECTED)) {
      return line.selection();
    }
    return call.has(RowOptions.WHERE)
        ? new Selection(List.of(), line.selection().mode())
        : Selection.ALL;
  }
}
