package dev.irefine.magics.commands.check;

import dev.irefine.formats.spi.DeclaredType;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.run.Waiting;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Signature.Body;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Message;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.check.RowChecks;
import dev.irefine.workflow.operation.check.RowRejection;
import dev.irefine.workflow.operation.check.TypeDeclaration;
import java.util.List;

/** The magics that check a table, and that declare its types. */
public final class CheckMagics {
  private static final String REJECT = "reject-unless";

  public static final List<Magic> ALL =
      List.of(
          AssertMagic.MAGIC,
          Magic.of(
                  REJECT + " [COLUMN...]",
                  "Removes the rows that fail some checks, so that the job can go on with the"
                      + " others. The checks are those of `%assert`. `%export FILE --rejected` writes"
                      + " the removed rows as they were loaded, with the reasons.")
              .options(CheckOptions.ALL)
              .options(Steps.LABEL)
              .taking(Body.OPTIONAL_EXPRESSION)
              .example("%reject-unless city --required --tolerate 50%")
              .does(CheckMagics::reject),
          Magic.of(
                  "checks",
                  "Writes `%assert` lines that the table meets now: its columns, their types, and"
                      + " more. Put them in a cell above your export, and delete those that are"
                      + " too strict.")
              .example("%checks")
              .doesReadOnly(CheckMagics::writeChecks)
              .refreshable(),
          Magic.of(
                  "declare COLUMN...",
                  "Fixes the type that Parquet and SQL exports give a column, even when it is all"
                      + " blank. Such an export is refused if a cell has another type. No cell"
                      + " changes, so use `%convert` for text.")
              .options(CheckOptions.TYPE, Steps.LABEL)
              .example("%declare amount --type number")
              .does(CheckMagics::declare),
          Magic.of(
                  "strict [on|off]",
                  "Treats every warning from here on as an error, so that a notebook stops at the"
                      + " first sign of trouble.")
              .example("%strict")
              .does(CheckMagics::strict)
              .keptInBatchJobs()
              .waiting(Waiting.FOR_NOTHING));

  private CheckMagics() {}

  /** Whether a magic's failure is a finding about the table. */
  public static boolean isCheck(String magic) {
    return magic.equals(AssertMagic.MAGIC.name()) || magic.equals(REJECT);
  }

  private static void reject(MagicContext context, Arguments arguments) {
    RowChecks checks = CheckOptions.checks(context, arguments);
    if (checks.each().isEmpty()) {
      throw arguments.misuse(
          "it has nothing to check. Give an expression, or an option such as --required.");
    }
    Steps.run(
        context,
        arguments,
        new RowRejection(
            RowOptions.selection(context, arguments, checks.ownColumn()),
            checks,
            CheckOptions.tolerance(arguments).orElse(null),
            RowOptions.breakRecords(context, arguments)));
  }

  private static void writeChecks(MagicContext context, Arguments arguments) {
    if (context.grid().columns().isEmpty()) {
      throw new Refusal(
          "write checks", "the table has no columns. Undo the step that removed them.");
    }
    String cell = String.join("\n", CheckWriter.lines(context));
    context.show(
        Message.of("The table meets these checks")
            .noting(
                List.of("Put them in a cell above your export. Delete those that are too strict.")),
        message ->
            message.above(
                "checks",
                JsonFields.object().put("cell", cell),
                Html.tag("pre").around(cell),
                cell));
  }

  private static void declare(MagicContext context, Arguments arguments) {
    DeclaredType type =
        arguments.choice("--type", arguments.required(CheckOptions.TYPE), DeclaredType.class);
    Steps.runIgnoringSelection(
        context,
        arguments,
        arguments.operandTexts().stream()
            .<Operation>map(column -> new TypeDeclaration(column, type))
            .toList());
  }

  private static void strict(MagicContext context, Arguments arguments) {
    boolean on =
        arguments.operands().isEmpty()
            || arguments.choice("it", arguments.operand(0), Switch.class) == Switch.ON;
    context.update(context.workspace().withStrict(on));
    context.show(Message.of(on ? "Warnings are errors from here on" : "Warnings are only shown"));
  }

  private enum Switch {
    ON,
    OFF
  }
}
