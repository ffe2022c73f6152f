package dev.irefine.magics.commands.check;

import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.StalenessCheck;
import dev.irefine.magics.run.FailedChecks;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Signature.Body;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.TableView;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.operation.check.RowCheck;
import dev.irefine.workflow.operation.check.RowChecks;
import dev.irefine.workflow.operation.check.Tolerance;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** {@code %assert}. It makes all its checks, and then reports every one that failed. */
final class AssertMagic {
  private static final int ROWS_SHOWN = 10;

  static final Magic MAGIC =
      Magic.of(
              "assert [COLUMN...]",
              "Checks the table. If a check fails, the notebook cell fails, and shows the rows at"
                  + " fault for every check in it. An expression must be true in every row, where"
                  + " `value` is the cell in COLUMN. A blank cell passes `--type`, `--values`,"
                  + " `--range` and `--in`.")
          .options(ShapeChecks.ROWS, ShapeChecks.COLUMNS, ShapeChecks.ANY_ORDER)
          .options(CheckOptions.ALL)
          .taking(Body.OPTIONAL_EXPRESSION)
          .example("%assert --rows 1.. = isNonBlank(cells.id.value)")
          .doesReadOnly((context, arguments) -> new AssertMagic(context, arguments).run())
          .refreshable()
          .keptInBatchJobs();

  private final MagicContext context;
  private final Arguments arguments;

  /** A missing column stops several checks, and is reported once. */
  private final Set<String> faults = new LinkedHashSet<>();

  private AssertMagic(MagicContext context, Arguments arguments) {
    this.context = context;
    this.arguments = arguments;
  }

  private void run() {
    RowChecks checks = CheckOptions.checks(context, arguments);
    Optional<Tolerance> tolerance = CheckOptions.tolerance(arguments);
    if (checks.each().isEmpty() && tolerance.isPresent()) {
      throw arguments.misuse("--tolerate needs a check that single rows can fail.");
    } else if (checks.each().isEmpty()
        && !arguments.has(ShapeChecks.ROWS)
        && !arguments.has(ShapeChecks.COLUMNS)) {
      throw arguments.misuse(
          "it has nothing to check. Give an expression, or an option such as --rows or --unique.");
    }
    GridState grid = context.grid();
    RowSet rows =
        RowOptions.selection(context, arguments, checks.ownColumn())
            .rows(grid, context.workspace().evaluationContext());
    StalenessCheck.warn(context);
    ShapeChecks.columns(arguments, grid.names()).ifPresent(faults::add);
    ShapeChecks.rows(arguments, rows).ifPresent(faults::add);

    Map<RowCheck, RowSet> failures = failures(checks, rows);
    RowSet passing =
        failures.values().stream().reduce(rows, (left, out) -> left.remove(out.live()));
    long failed = rows.count() - passing.count();
    Optional<String> share = tolerance.map(limit -> limit.compare(failed, rows.count()));
    if (!tolerance.map(limit -> limit.allows(failed, rows.count())).orElse(failed == 0)) {
      share.ifPresent(words -> faults.add(words + "."));
      failures.forEach((check, failing) -> faults.add(explain(check, failing)));
    }
    if (!faults.isEmpty()) {
      throw FailedChecks.refusal(faults);
    }
    var notes = new ArrayList<>(RowOptions.unusedSelection(context, arguments));
    share.filter(words -> failed > 0).ifPresent(words -> notes.add(words + "."));
    failures.forEach((check, failing) -> notes.add(StringUtils.capitalize(count(check, failing))));
    context.show(
        Message.of("The check holds in " + Words.count(passing.count(), "row")).noting(notes));
  }

  /** The rows that fail each check, if any do. A check that cannot be made is a fault too. */
  private Map<RowCheck, RowSet> failures(RowChecks checks, RowSet rows) {
    var failures = new LinkedHashMap<RowCheck, RowSet>();
    for (RowCheck check : checks.each()) {
      try {
        RowSet failing =
            rows.keep(check.failing(context.grid(), rows, context.workspace().evaluationContext()));
        if (failing.count() > 0) {
          failures.put(check, failing);
        }
      } catch (Refusal refusal) {
        refusal.rethrowIfSystemFailure();
        faults.add(refusal.reason());
      }
    }
    return failures;
  }

  /** The rows go into the message, because a failed cell shows only its error. */
  private String explain(RowCheck check, RowSet failing) {
    GridState evidence = check.evidence(context.grid(), context.workspace().evaluationContext());
    return count(check, failing)
        + " "
        + check.remedy()
        + "\n"
        + TableView.of(evidence, failing, 0, ROWS_SHOWN).under(Message.of("")).text();
  }

  private static String count(RowCheck check, RowSet failing) {
    return "in " + Words.count(failing.count(), "row") + ", " + check.fault() + ".";
  }
}
