package dev.irefine.magics.commands.explore;

import static java.util.stream.Collectors.joining;

import dev.irefine.analysis.facet.Facet;
import dev.irefine.analysis.facet.FacetCounter;
import dev.irefine.analysis.facet.FacetResult;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.Records;
import dev.irefine.engine.state.RowSet;
import dev.irefine.magics.facet.FacetArguments;
import dev.irefine.magics.facet.FacetPanel;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.run.Waiting;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Signature.Body;
import dev.irefine.magics.view.Message;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Suggestions;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.Json;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.history.Snapshot;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.project.OpenFacet;
import dev.irefine.workflow.project.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The magics that open, show and close facets. */
public final class FacetMagics {
  private static final Option SAMPLE =
      Option.of(
          "--sample N",
          "estimate the counts from about N rows, which is quicker on a large table. The "
              + "rows selected are still exact");
  private static final Option EVERY = Option.of("--all", "close every facet");

  public static final List<Magic> ALL =
      List.of(
          Magic.of(
                  "facet [COLUMN] [COLUMN]",
                  "Opens a facet, which counts the values in a column and lets you select rows by"
                      + " them. Give an expression to count its results instead. An open facet with the"
                      + " same column, type and expression is replaced.")
              .options(FacetArguments.OPTIONS)
              .options(SAMPLE)
              .taking(Body.OPTIONAL_EXPRESSION)
              .example("%facet status --select shipped pending")
              .does(FacetMagics::open)
              .waiting(Waiting.TO_SHOW),
          Magic.of(
                  "facets",
                  "Shows all open facets. To set them from OpenRefine, paste its `engineConfig` "
                      + "JSON below `%%facets`.")
              .taking(Body.OPTIONAL_TEXT)
              .example("%facets")
              .does(FacetMagics::showAll)
              .readOnlyIf(call -> call.body() == null)
              .waiting(Waiting.TO_SHOW)
              .refreshable(),
          Magic.of("unfacet [COLUMN...]", "Closes the facets on the columns that you name.")
              .options(EVERY)
              .example("%unfacet --all")
              .does(FacetMagics::close)
              .waiting(Waiting.TO_SHOW),
          Magic.of(
                  "mode rows|records",
                  "Chooses whether facets and later steps work on single rows or on whole "
                      + "records. A record is a row together with the rows below it whose first cell is"
                      + " blank.")
              .example("%mode records")
              .does(FacetMagics::setMode)
              .waiting(Waiting.TO_SHOW));

  private FacetMagics() {}

  private static void open(MagicContext context, Arguments arguments) {
    Project project = context.project();
    Snapshot snapshot = project.history().present();
    Facet facet;
    try {
      facet = new FacetArguments(context, arguments).facet();
    } catch (Refusal refusal) {
      throw refusal.during(
          ("facet "
                  + arguments.operandTexts().stream()
                      .map(Operation::quote)
                      .collect(joining(" and ")))
              .strip());
    }
    OpenFacet opened =
        OpenFacet.on(snapshot, facet, arguments.number(SAMPLE, 1, Long.MAX_VALUE).orElse(0L));
    var facets = new ArrayList<>(project.facets());
    facets.replaceAll(
        other -> other.at(snapshot).filter(facet::countsAs).isPresent() ? opened : other);
    if (!facets.contains(opened)) {
      facets.add(opened);
    }
    context.update(project.withFacets(facets));
    show(context, result -> facet.countsAs(result.facet()));
  }

  private static void showAll(MagicContext context, Arguments arguments) {
    if (arguments.body() != null) {
      Project project = context.project();
      try {
        Selection selection = Selection.read(new JsonFields(Json.parse(arguments.body())));
        List<OpenFacet> facets =
            selection.facets().stream()
                .map(facet -> OpenFacet.on(project.history().present(), facet, 0))
                .toList();
        context.update(project.withFacets(facets).withMode(selection.mode()));
      } catch (Refusal refusal) {
        throw refusal.during("set the facets");
      }
    }
    show(context, result -> true);
  }

  private static void close(MagicContext context, Arguments arguments) {
    Project project = context.project();
    if (arguments.has(EVERY) == !arguments.operands().isEmpty()) {
      throw arguments.misuse("it takes either some columns, or --all.");
    }
    Snapshot snapshot = project.history().present();
    var facets = new ArrayList<>(arguments.has(EVERY) ? List.of() : project.facets());
    for (String column : arguments.operandTexts()) {
      if (!facets.removeIf(
          open -> open.at(snapshot).filter(facet -> isOn(facet, column)).isPresent())) {
        List<String> names = project.selection().facets().stream().map(Facet::name).toList();
        context.warn(
            "No facet is on \""
                + column
                + "\". "
                + Suggestions.suggest(column, names, "%facets shows them."));
      }
    }
    context.update(project.withFacets(facets));
    int closed = project.activeFacets().size() - context.project().activeFacets().size();
    context.show(
        Message.of("Closed " + Words.count(closed, "facet")),
        message -> message.noting(List.of(matches(context))).display());
  }

  private static boolean isOn(Facet facet, String column) {
    return facet.name().equals(column)
        || facet.inputs().stream().anyMatch(input -> input.column().equals(column));
  }

  private static void setMode(MagicContext context, Arguments arguments) {
    context.update(
        context.project().withMode(arguments.choice("it", arguments.operand(0), Mode.class)));
    context.show(
        Message.of("Facets and steps now take " + arguments.operand(0)),
        message -> message.noting(List.of(matches(context))).display());
  }

  /** Counts all open facets in one pass, and shows those that pass the test. */
  private static void show(MagicContext context, Predicate<FacetResult> shown) {
    if (!context.output().needsReports()) {
      return;
    }
    Project project = context.project();
    List<Long> samples = project.activeFacets().stream().map(OpenFacet::sample).toList();
    List<FacetResult> results =
        FacetCounter.count(
            project.grid(), project.selection(), samples, context.workspace().evaluationContext());
    results.forEach(result -> context.output().keep(result.versions()));
    long matching = context.matching().count();
    Message message =
        Message.of(matches(context))
            .noting(
                results.isEmpty()
                    ? List.of("No facet is open. Try %facet COLUMN.")
                    : results.stream()
                        .filter(shown)
                        .flatMap(result -> FacetFailures.notes(context, result))
                        .toList());
    context.show(
        message,
        complete ->
            FacetPanel.of(
                results.stream().filter(shown).toList(),
                matching,
                project.grid().rows().count(),
                complete));
  }

  private static String matches(MagicContext context) {
    Project project = context.project();
    RowSet matching = context.matching();
    String rows = Words.count(project.grid().rows().count(), "row");
    String records =
        project.mode() == Mode.RECORDS
            ? ", in "
                + Words.count(
                    Records.of(project.grid()).firstRows().keep(matching.live()).count(), "record")
            : "";
    return (project.selection().selects()
            ? Words.number(matching.count()) + " of " + rows + " selected"
            : rows)
        + records;
  }
}
