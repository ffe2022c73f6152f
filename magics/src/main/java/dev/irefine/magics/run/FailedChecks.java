package dev.irefine.magics.run;

import static java.util.stream.Collectors.joining;

import dev.irefine.magics.syntax.Statement;
import dev.irefine.model.error.Refusal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reports all the failed checks of a cell at once, so that one run shows all that is wrong. */
public final class FailedChecks {
  private FailedChecks() {}

  /** The refusal for one statement's faults, each of which starts in lower case. */
  public static Refusal refusal(Collection<String> faults) {
    String first = faults.iterator().next();
    return new Refusal(
        "pass the check",
        Stream.concat(Stream.of(first), faults.stream().skip(1).map(StringUtils::capitalize))
            .collect(joining("\n")));
  }

  /**
   * Adds the failures of a cell's later checks to that of a statement, if it is a check. The steps
   * between them run too, as long as they succeed and reach nothing outside the workspace.
   * Statements that only show or export the table are skipped, since no check depends on them.
   *
   * @param statements the one that failed, and the rest of its cell
   * @param run runs a statement. The caller must discard its effects
   */
  static Refusal withLaterOnes(
      Refusal first, List<Statement> statements, Interpreter interpreter, Consumer<Statement> run) {
    first.rethrowIfSystemFailure();
    if (!interpreter.isCheck(statements.get(0))) {
      return first;
    }
    List<Statement> harmless =
        statements.stream()
            .filter(one -> interpreter.isCheck(one) || !interpreter.isReadOnly(one))
            .takeWhile(one -> interpreter.isCheck(one) || interpreter.isLocalStep(one))
            .toList();
    var reports = new ArrayList<>(List.of(report(statements.get(0), first)));
    for (int i = 1; harmless.stream().skip(i).anyMatch(interpreter::isCheck); i++) {
      try {
        run.accept(harmless.get(i));
      } catch (Refusal refusal) {
        refusal.rethrowIfSystemFailure();
        if (!interpreter.isCheck(harmless.get(i))) {
          break;
        }
        reports.add(report(harmless.get(i), refusal));
      }
    }
    return reports.size() == 1
        ? first
        : new Refusal(
            "pass the checks",
            reports.size() + " of them fail.\n\n" + String.join("\n\n", reports),
            first);
  }

  private static String report(Statement check, Refusal refusal) {
    return check.firstLine() + "\n" + StringUtils.capitalize(refusal.reason());
  }
}
