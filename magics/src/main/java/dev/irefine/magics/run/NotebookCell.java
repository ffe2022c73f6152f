package dev.irefine.magics.run;

import dev.irefine.magics.syntax.CellParser;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.model.error.Refusal;
import java.util.List;

/**
 * A code cell as the front end reports it.
 *
 * @param hasRun whether the notebook shows that it ran without an error, in any kernel
 * @param statements all of them. A cell that cannot be parsed has one, which cannot run
 * @param changes those that may change the workspace. So editing a comment is no change
 */
public record NotebookCell(
    String id, String source, boolean hasRun, List<Statement> statements, List<Statement> changes) {

  public static NotebookCell of(String id, String source, boolean hasRun, Interpreter interpreter) {
    try {
      List<Statement> all = CellParser.parse(source);
      List<Statement> changes = all.stream().filter(one -> !interpreter.isReadOnly(one)).toList();
      return new NotebookCell(id, source, hasRun, all, changes);
    } catch (Refusal whenItRuns) {
      List<Statement> unreadable = List.of(new Statement.BareExpression(source));
      return new NotebookCell(id, source, hasRun, unreadable, unreadable);
    }
  }
}
