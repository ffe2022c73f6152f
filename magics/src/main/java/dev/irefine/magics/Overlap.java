package dev.irefine.magics;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.grel.Dependencies;
import dev.irefine.grid.grel.Expression;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Context;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.Pending;
import dev.irefine.magics.run.Waiting;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Shape;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.magics.syntax.Word;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.web.Inquiry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Makes a statement wait for the pending steps that it could observe. See {@link Waiting}. */
final class Overlap {
  private Overlap() {}

  static void prepare(
      Context context, Magic magic, Statement.Invocation call, Arguments arguments) {
    Waiting waiting = waiting(magic, arguments);
    if (context.workspace().pending().isEmpty() || waiting == Waiting.BY_ITSELF) {
      return;
    }
    finish(context);
    boolean selecting =
        arguments.has(RowOptions.SELECTED) || magic.traits().usesSelection().test(call);
    switch (waiting) {
      case TO_REAPPLY_STEPS -> Pending.announce(context, Pending.settle(context));
      case FOR_NOTHING -> Pending.settleInPassing(context);
      case TO_SHOW -> awaitAndOwnUp(context, named(context, arguments, selecting));
      case TO_MAKE_A_STEP -> await(context, named(context, arguments, selecting));
      default -> Pending.announce(context, Pending.await(context, pending -> true));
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

  /** For an expression that stands alone. */
  static void prepare(Context context, String code) {
    if (!context.workspace().pending().isEmpty()) {
      awaitAndOwnUp(context, read(context, code));
    }
  }

  /**
   * Starts the jobs of pending steps that have come back, as by a redo. A replay may only be
   * passing through.
   */
  static void finish(Context context) {
    if (context.screen().isWatched() && !context.isRehearsal()) {
      List<Inquiry> stopped =
          context.workspace().pending().stream().filter(Inquiry::isStopped).toList();
      stopped.forEach(Inquiry::resume);
      if (!stopped.isEmpty()) {
        Pending.announce(context, Pending.settle(context));
      }
    }
  }

  private static void awaitAndOwnUp(Context context, Collection<String> columns) {
    await(context, columns);
    Pending.in(context.workspace()).stream()
        .filter(pending -> pending.isCurrent(context))
        .map(Pending::reminder)
        .forEach(context.screen()::note);
  }

  private static void await(Context context, Collection<String> columns) {
    Pending.announce(
        context,
        Pending.await(
            context,
            pending ->
                pending.isCurrent(context)
                    && columns.stream()
                        .map(Resource::cells)
                        .anyMatch(pending.step().footprint().writes()::contains)));
  }

  /** The columns among its arguments, and those that its expressions and its selection read. */
  private static List<String> named(Context context, Arguments arguments, boolean selecting) {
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
          .flatMap(facet -> facet.readings().stream())
          .forEach(
              reading -> {
                names.add(reading.column());
                names.addAll(read(context, reading.expression().source()));
              });
    }
    return names;
  }

  private static List<String> columns(Shape shape, List<Word> words) {
    return IntStream.range(0, words.size())
        .filter(i -> shape.placeholder(i).contains("COLUMN"))
        .mapToObj(i -> words.get(i).text())
        .toList();
  }

  private static List<String> read(Context context, String code) {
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
