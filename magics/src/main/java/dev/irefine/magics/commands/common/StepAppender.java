package dev.irefine.magics.commands.common;

import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.run.PendingStep;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.workflow.history.OperationCall;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.ServiceOperation;
import dev.irefine.workflow.web.RequestOptions;
import dev.irefine.workflow.web.ServiceResults;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Adds the steps of one statement to the current project.
 *
 * @param requestOptions how the steps send requests to web services
 * @param lenient see {@link EvaluationContext#lenient}
 */
public record StepAppender(MagicContext context, RequestOptions requestOptions, boolean lenient) {
  public static StepAppender of(MagicContext context, Arguments arguments) {
    return new StepAppender(context, ServiceOptions.requestOptions(arguments), false);
  }

  /** What a new statement must have kept, for its step to have the time and seed of another. */
  public static Map<Object, Object> keeping(Step step) {
    return Map.of(0, step.call().evaluationContext());
  }

  /**
   * Applies an operation as the next step. When the statement is replayed, the step keeps its
   * original time, random seed and service results.
   */
  public Step append(Operation given, @Nullable String label) {
    PendingStep.awaitInputs(context, given);
    Operation operation =
        given instanceof ServiceOperation serviceStep
            ? context.once(
                serviceStep.toJson(),
                Operation.class,
                () -> serviceStep.withManifest(context.web(), requestOptions))
            : given;
    int ordinal = context.stepsMade().size();
    ServiceResults serviceResults =
        operation instanceof ServiceOperation serviceStep
            ? context.once(
                List.of(ordinal, serviceStep.service().scope()),
                ServiceResults.class,
                () -> new ServiceResults(context.web(), requestOptions))
            : null;
    EvaluationContext now = context.workspace().evaluationContext();
    EvaluationContext first = context.once(ordinal, EvaluationContext.class, () -> now);
    return context.append(
        new OperationCall(
            operation,
            now.at(first.time(), first.seed()).withLenient(lenient),
            label,
            serviceResults));
  }
}
