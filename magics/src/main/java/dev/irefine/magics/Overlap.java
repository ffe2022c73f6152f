package dev.irefine.magics;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.grel.Dependencies;
import dev.irefine.grid.grel.Expression;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Context;
import dev.irefine.magics.run.Pending;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Shape;
import dev.irefine.magics.syntax.Word;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.web.Inquiry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Which statements may run while steps are pending. A magic that is not known to be safe waits for
 * them all, so no export, check or save can see a table that lacks its answers.
 */
final class Overlap {
  /** These deal with pending steps themselves. */
  static final Set<String> MANAGING = Set.of("jobs", "wait", "cancel");

  /** These show cells, so they say when some are still to come. */
  static final Set<String> SHOWING =
      Set.of(
          "show", "preview", "describe", "diff", "cluster", "facet", "facets", "unfacet", "mode");

  /** These read no cell, and no rewrite of theirs promises to keep the result. */
  static final Set<String> UNCONCERNED =
      Set.of(
          "load",
          "open",
          "use",
          "projects",
          "close",
          "history",
          "undo",
          "redo",
          "restore",
          "recipe",
          "strict",
          "spark",
          "help");

  private Overlap() {}

  static void prepare(Context context, Arguments arguments) {
    String magic = arguments.signature().name();
    if (context.workspace().pending().isEmpty() || MANAGING.contains(magic)) {
      return;
    }
    finish(context);
    if (magic.equals("undo") && !arguments.operands().isEmpty()) {
      // It applies the later steps again, which would take their answers in unannounced.
      Pending.announce(context, Pending.settle(context));
    } else if (UNCONCERNED.contains(magic)) {
      Pending.settleInPassing(context);
    } else if (SHOWING.contains(magic)) {
      awaitAndOwnUp(context, named(context, arguments));
    } else if (arguments.signature().options().contains(Steps.LABEL)) {
      // Its step waits for what it depends on, but it may look at a column before it makes that.
      await(context, named(context, arguments));
    } else {
      Pending.announce(context, Pending.await(context, pending -> true));
    }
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
  private static List<String> named(Context context, Arguments arguments) {
    var names = new ArrayList<>(columns(arguments.signature().operands(), arguments.operands()));
    arguments
        .given()
        .forEach(given -> names.addAll(columns(given.option().values(), given.values())));
    arguments.texts(RowOptions.WHERE).forEach(code -> names.addAll(read(context, code)));
    if (arguments.body() != null && !arguments.signature().body().isText()) {
      names.addAll(read(context, arguments.body()));
    }
    if (arguments.has(RowOptions.SELECTED)
        || arguments.signature().option("--merge").filter(arguments::has).isPresent()) {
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
