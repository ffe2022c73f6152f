package dev.irefine.magics.commands;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.format.Exported;
import dev.irefine.grid.format.Exporter;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.io.Formats;
import dev.irefine.grid.platform.Outgoing;
import dev.irefine.grid.platform.rdf.RdfFormat;
import dev.irefine.grid.platform.rdf.Triples;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.RowSet;
import dev.irefine.magics.run.Context;
import dev.irefine.magics.run.Drift;
import dev.irefine.magics.run.Journal;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.Steps;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.view.Message;
import dev.irefine.workflow.history.History;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code %export}. */
final class ExportMagic {
  private static final Option FORMAT =
      Option.of("--format NAME", "the format, if the extension does not say");
  private static final Option COLUMNS =
      Option.of("--columns COLUMN...", "only these columns, in this order");
  static final Option FORCE =
      Option.of("--force", "write even where a project is loaded from, or while steps are parked");

  private static final List<FormatOption> OWN =
      Stream.concat(Formats.exportOptions().stream(), ServerExport.OPTIONS.stream())
          .distinct()
          .toList();

  static final Magic MAGIC =
      Magic.of(
              "export PATH",
              "Writes the table to a file, which appears whole or not at all, or to a server: `hbase://ZOOKEEPER/TABLE`, or the `http` address of a triple store.")
          .options(FORMAT, COLUMNS, Steps.SELECTED, Steps.WHERE, Steps.MODE, FORCE)
          .options(OWN.stream().map(ExportMagic::option).toList())
          .example("%export clean.csv --columns id city")
          .looks(ExportMagic::export);

  private ExportMagic() {}

  private static void export(Context context, Arguments arguments) {
    GridState grid = context.grid();
    checkParked(context, "export", arguments.has(FORCE));
    RowSet rows =
        Steps.selection(context, arguments, "").rows(grid, context.workspace().circumstances());
    GridState written =
        (arguments.has(COLUMNS) ? grid.projecting(arguments.texts(COLUMNS)) : grid).withRows(rows);
    context.requireNoWarning(List.of());
    String typed = arguments.operand(0);
    var outgoing = new Outgoing(grid, rows);
    ExportOptions options = options(arguments).strict(context.workspace().strict());
    Message message =
        ServerExport.takes(typed)
            ? ServerExport.run(context, arguments, outgoing, written.names(), options)
            : toFile(context, arguments, outgoing, written, options);
    context.show(message.noting(Steps.unusedSelection(context, arguments)));
  }

  private static Message toFile(
      Context context,
      Arguments arguments,
      Outgoing outgoing,
      GridState written,
      ExportOptions options) {
    String typed = arguments.operand(0);
    Path target = arguments.has(FORCE) ? context.path(typed) : Sources.target(context, typed);
    Exporter format = Formats.exporter(target, options);
    String shape = " and " + Words.count(written.columns().size(), "column");
    if (format instanceof RdfFormat rdf) {
      format = rdf.of(triples(context, arguments, outgoing));
      shape = " as RDF";
    }
    Exported exported = Formats.export(written, format, target, options);
    String headline = "Exported " + Words.count(exported.rows(), "row") + shape + " to " + typed;
    return new Message(headline, List.of(), exported.warnings());
  }

  static Triples triples(Context context, Arguments arguments, Outgoing outgoing) {
    if (arguments.has(COLUMNS)) {
      throw arguments.misuse("in RDF, the mapping chooses the columns. Leave out --columns.");
    }
    return RdfMagic.triples(context, outgoing);
  }

  private static ExportOptions options(Arguments arguments) {
    ExportOptions options =
        arguments.text(FORMAT).map(ExportOptions.DEFAULT::format).orElse(ExportOptions.DEFAULT);
    for (FormatOption own : OWN) {
      if (arguments.has(option(own))) {
        options = options.with(own, arguments.texts(option(own)).toArray(String[]::new));
      }
    }
    return options;
  }

  private static Option option(FormatOption own) {
    return Option.of(own.usage(), own.help());
  }

  /** Refuses to write a table out while a failed replay has parked steps, and warns of others. */
  static void checkParked(Context context, String verb, boolean forced) {
    Optional<String> failure = context.journal().failure(context.project().name());
    if (failure.isPresent() && !forced) {
      throw new Refusal(
          verb,
          "steps are parked, so the table is not what the notebook says. "
              + failure.get()
              + "\nCorrect that and run its cell, or add --force to "
              + verb
              + " the table as it is.");
    }
    warnOfParked(context);
  }

  static void warnOfParked(Context context) {
    History history = context.project().history();
    var drift = new ArrayList<>(Drift.find(context.journal(), context.order(), history));
    drift.addAll(Drift.below(context.journal(), context.order(), history));
    Drift.warnings(drift).forEach(context::warn);
    List<Journal.Entry> parked = context.journal().parked();
    if (!parked.isEmpty()) {
      context.warn(
          "This leaves out "
              + Journal.describe(parked)
              + ". Run their cells or %redo --all; if the cells are gone, use %redo --discard.");
    }
  }
}
