package dev.irefine.magics.commands.common;

import dev.irefine.grid.compute.Circumstances;
import dev.irefine.magics.run.Context;
import dev.irefine.magics.run.Pending;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.workflow.history.Action;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.ServiceOperation;
import dev.irefine.workflow.web.Inquiry;
import dev.irefine.workflow.web.Manners;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Adds the steps of one statement to the current project.
 *
 * @param manners how they ask their services
 * @param lenient see {@link Circumstances#lenient}
 */
public record Appender(Context context, Manners manners, boolean lenient) {
  public static Appender of(Context context, Arguments arguments) {
    return new Appender(context, Asking.manners(arguments), false);
  }

  /**
   * Applies an operation as the next step. In a replay it has the time and seed that it first had,
   * and its answers.
   */
  public Step append(Operation given, @Nullable String label) {
    Pending.awaitInputs(context, given);
    Operation operation =
        given instanceof ServiceOperation asking
            ? context.once(
                asking.toJson(), Operation.class, () -> asking.described(context.web(), manners))
            : given;
    int ordinal = context.stepsMade().size();
    Inquiry inquiry =
        operation instanceof ServiceOperation asking
            ? context.once(
                List.of(ordinal, asking.service().scope()),
                Inquiry.class,
                () -> new Inquiry(context.web(), manners))
            : null;
    Circumstances now = context.workspace().circumstances();
    Circumstances first = context.once(ordinal, Circumstances.class, () -> now);
    return context.append(
        new Action(
            operation, now.at(first.time(), first.seed()).withLenient(lenient), label, inquiry));
  }
}
