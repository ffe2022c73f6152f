package dev.irefine.magics;

import dev.irefine.expressions.grel.Dependencies;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.run.PendingStep;
import dev.irefine.magics.run.Waiting;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Arity;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.magics.syntax.Word;
import dev.irefine.model.error.Refusal;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.web.ServiceResults;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Makes a statement wait for the pending steps that it could observe. See {@link Waiting}. */
final class PendingStepBarrier {
  private PendingStepBarrier() {}

  static void prepare(
      MagicContext context, Magic magic, Statement.Invocation call, Arguments arguments) {
    Waiting waiting = waiting(magic, arguments);
    if (context.workspace().pending().isEmpty() || waiting == Waiting.BY_ITSELF) {
      return;
    }
    resumeStopped(context);
    boolean selecting =
        arguments.has(RowOptions.SELECTED) || magic.traits().usesSelection().test(call);
    switch (waiting) {
      case TO_REAPPLY_STEPS -> PendingStep.announce(context, PendingStep.settle(context));
      case FOR_NOTHING -> PendingStep.settleUnlessStrict(context);
      case TO_SHOW -> awaitAndNotePending(context, named(context, arguments, selecting));
      case TO_MAKE_A_STEP -> await(context, named(context, arguments, selecting));
      default -> PendingStep.announce(context, PendingStep.await(context, pending -> true));
    }
  }

  private static Waiting waiting(Magic magic, Arguments arguments) {
    Function<Arguments, Waiting> declared = magic.traits().waiting();
    if (declared != null) {
      return declared.apply(arguments);
    }
    return magic.signature().options().contains(Steps.LABEL)
        ? Waiting.TO_MAKE_A_STEP
        : Waiting.FOR_ALL_STEPS;
  }

  /** Waits for the pending steps that a cell with no magic would read. */
  static void prepare(MagicContext context, String code) {
    if (!context.workspace().pending().isEmpty()) {
      awaitAndNotePending(context, read(context, code));
    }
  }

  /**
   * Restarts the requests of pending steps that are applied again, as after a redo. Replays and dry
   * runs skip this, because their workspace may be temporary.
   */
  static void resumeStopped(MagicContext context) {
    if (context.output().needsReports() && !context.isDryRun()) {
      List<ServiceResults> stopped =
          context.workspace().pending().stream().filter(ServiceResults::isStopped).toList();
      stopped.forEach(ServiceResults::resume);
      if (!stopped.isEmpty()) {
        PendingStep.announce(context, PendingStep.settle(context));
      }
    }
  }

  private static void awaitAndNotePending(MagicContext context, Collection<String> columns) {
    await(context, columns);
    PendingStep.in(context.workspace()).stream()
        .filter(pending -> pending.isCurrent(context))
        .map(PendingStep::reminder)
        .forEach(context.output()::note);
  }

  private static void await(MagicContext context, Collection<String> columns) {
    PendingStep.announce(
        context,
        PendingStep.await(
            context,
            pending ->
                pending.isCurrent(context)
                    && columns.stream()
                        .map(Resource::cells)
                        .anyMatch(pending.step().footprint().writes()::contains)));
  }

  /**
   * The columns that a magic names in its arguments, or reads through expressions and the
   * selection.
   */
  private static List<String> named(MagicContext context, Arguments arguments, boolean selecting) {
    var names = new ArrayList<>(columns(arguments.signature().operands(), arguments.operands()));
    arguments
        .given()
        .forEach(given -> names.addAll(columns(given.option().values(), given.values())));
    arguments.texts(RowOptions.WHERE).forEach(code -> names.addAll(read(context, code)));
    if (arguments.body() != null && !arguments.signature().body().isText()) {
      names.addAll(read(context, arguments.body()));
    }
    if (selecting) {
      context.project().selection().selecting().stream()
          .flatMap(facet -> facet.inputs().stream())
          .forEach(
              input -> {
                names.add(input.column());
                names.addAll(read(context, input.expression().source()));
              });
    }
    return names;
  }

  private static List<String> columns(Arity arity, List<Word> words) {
    return IntStream.range(0, words.size())
        .filter(i -> arity.placeholder(i).contains("COLUMN"))
        .mapToObj(i -> words.get(i).text())
        .toList();
  }

  private static List<String> read(MagicContext context, String code) {
    try {
      Dependencies reads = Expression.parse(code).dependencies();
      return reads.reads(Dependencies.Aspect.ALL_COLUMNS)
          ? context.grid().names()
          : reads.columns();
    } catch (Refusal explainedByTheMagic) {
      return List.of();
    }
  }
}
