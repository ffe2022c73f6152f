package dev.irefine.magics.jupyterlab;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Facet;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.analysis.facet.TextFacet;
import dev.irefine.magics.syntax.MagicCall;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.project.OpenFacet;
import dev.irefine.workflow.project.Project;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Applies a click that opens, changes or closes facets to a copy of the workspace. */
final class FacetClick {
  private FacetClick() {}

  /** Finds the open facet that matches the JSON from a view, ignoring its selection. */
  static OpenFacet find(Project project, JsonFields config) {
    Facet wanted = Facet.read(config);
    return project.facets().stream()
        .filter(open -> open.at(project.history().present()).filter(wanted::countsAs).isPresent())
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    "change the facet on " + wanted.name(),
                    "it is no longer open. Open it again from its column's menu."));
  }

  static DryRun apply(JsonFields click, DryRun dryRun) {
    Project project = dryRun.project();
    return switch (click.text("do")) {
      case "open" -> openFacet(MagicCall.read(click), dryRun);
      case "mode" -> runMagic(dryRun, new MagicText("mode", click.text("mode")));
      case "toggle" ->
          changeFacet(
              click, dryRun, facet -> FacetChanges.toggled((TextFacet) facet, click.text("label")));
      case "set" ->
          changeFacet(
              click,
              dryRun,
              facet -> FacetChanges.patched(facet, (ObjectNode) click.fields("fields").json()));
      case "area" -> selectArea(click, dryRun);
      case "clear" -> changeFacet(click, dryRun, Facet::cleared);
      case "clear-all" ->
          withFacets(
              dryRun,
              project.facets().stream()
                  .map(open -> new OpenFacet(open.facet().cleared(), open.ids(), open.sample())));
      case "close" ->
          withFacets(
              dryRun,
              project.facets().stream()
                  .filter(Predicate.not(find(project, click.fields("facet"))::equals)));
      case "close-all" -> withFacets(dryRun, Stream.of());
      default ->
          throw click.wrong(
              "do", "open, mode, toggle, set, area, clear, clear-all, close or close-all");
    };
  }

  /** A facet that is open already keeps its selection, unless the call brings one. */
  private static DryRun openFacet(MagicCall call, DryRun dryRun) {
    DryRun opened =
        runMagic(
            dryRun,
            MagicText.of(
                new MagicCall("facet", call.operands(), call.options(), call.expression())));
    Selection before = dryRun.project().selection();
    Selection after = opened.project().selection();
    return after.facets().size() == before.facets().size()
            && after.selecting().size() < before.selecting().size()
        ? dryRun
        : opened;
  }

  private static DryRun changeFacet(JsonFields click, DryRun dryRun, UnaryOperator<Facet> change) {
    OpenFacet open = find(dryRun.project(), click.fields("facet"));
    Facet facet = open.at(dryRun.project().history().present()).orElseThrow();
    return runMagic(dryRun, FacetChanges.write(change.apply(facet), open.sample()));
  }

  private static DryRun selectArea(JsonFields click, DryRun dryRun) {
    OpenFacet open = find(dryRun.project(), click.fields("facet"));
    Facet facet = open.at(dryRun.project().history().present()).orElseThrow();
    return runMagic(
        dryRun,
        FacetChanges.write(facet.cleared(), open.sample())
            .option("--range", click.texts("ranges"))
            .when(facet.inverted(), "--invert"));
  }

  private static DryRun runMagic(DryRun dryRun, MagicText magic) {
    return dryRun.on(dryRun.after(magic));
  }

  private static DryRun withFacets(DryRun dryRun, Stream<OpenFacet> facets) {
    return dryRun.on(dryRun.workspace().with(dryRun.project().withFacets(facets.toList())));
  }
}
