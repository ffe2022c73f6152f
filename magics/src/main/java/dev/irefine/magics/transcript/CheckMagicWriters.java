package dev.irefine.magics.transcript;

import dev.irefine.expressions.grel.Expression;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.workflow.operation.check.CellConstraint;
import dev.irefine.workflow.operation.check.KeyReference;
import dev.irefine.workflow.operation.check.RowChecks;
import dev.irefine.workflow.operation.check.RowRejection;
import dev.irefine.workflow.operation.check.TypeDeclaration;
import java.util.List;

/** Writes checks as magics. */
public final class CheckMagicWriters {
  static final List<MagicWriter<?>> ALL =
      List.of(
          new MagicWriter<>(
              TypeDeclaration.class,
              (step, columns) ->
                  new MagicText("declare", step.column()).option("--type", step.type().word())),
          new MagicWriter<>(
              RowRejection.class,
              (step, columns) ->
                  write("reject-unless", step.checks())
                      .when(
                          step.tolerance() != null, "--tolerate", String.valueOf(step.tolerance()))
                      .when(step.breakRecords(), "--mode", "rows")
                      .selecting(step.selection(), step.checks().ownColumn())));

  private CheckMagicWriters() {}

  /** A magic of this name that makes the checks. */
  public static MagicText write(String name, RowChecks checks) {
    var magic = new MagicText(name).values(checks.columns());
    for (CellConstraint constraint : checks.constraints()) {
      if (constraint instanceof CellConstraint.OfType typed) {
        magic.option("--type", typed.type().word());
      } else if (constraint instanceof CellConstraint.OneOf allowed) {
        magic.option("--values", List.copyOf(allowed.labels()));
      } else if (constraint instanceof CellConstraint.InRange range) {
        magic.option("--range", range.range());
      } else {
        magic.option("--required");
      }
    }
    if (!checks.unique().isEmpty()) {
      magic.option(
          "--unique", checks.unique().equals(checks.columns()) ? List.of() : checks.unique());
    }
    KeyReference reference = checks.reference();
    if (reference != null) {
      magic
          .option("--in", reference.project())
          .values(reference.columns().equals(checks.columns()) ? List.of() : reference.columns());
    }
    Expression condition = checks.condition();
    return condition == null ? magic : magic.evaluating(condition);
  }
}
