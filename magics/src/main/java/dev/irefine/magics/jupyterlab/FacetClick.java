package dev.irefine.magics.jupyterlab;

import static java.util.stream.Collectors.toCollection;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Facet;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.analysis.facet.TextFacet;
import dev.irefine.engine.state.Mode;
import dev.irefine.magics.run.Journal;
import dev.irefine.magics.syntax.MagicCall;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.project.OpenFacet;
import dev.irefine.workflow.project.Project;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A click that opens, changes or closes facets. It changes no data, but a later {@code --selected}
 * depends on it, so it is recorded in the notebook too. Consecutive facet clicks in one project
 * share a cell, which is rewritten to hold their combined effect.
 *
 * @param replacedCell the id of the cell to rewrite, or null if a new cell is needed
 * @param before the project as it was above that cell
 */
record FacetClick(@Nullable String draft, Project before, DryRun result) {

  static FacetClick of(JsonFields click, DryRun scene) {
    Project project = scene.project();
    String draft = click.text("draft", "");
    List<Journal.Entry> applied = scene.journal().applied();
    List<Journal.Entry> own = applied.stream().filter(entry -> draft.equals(entry.cell())).toList();
    DryRun result = carryOut(click, scene);
    boolean isLast =
        !own.isEmpty()
            && own.get(0).project().equals(project.name())
            && draft.equals(applied.get(applied.size() - 1).cell())
            && scene.order().lastInForce(scene.journal()).equals(Optional.of(draft));
    return isLast
        ? new FacetClick(
            draft, own.get(0).before().projects().getOrDefault(project.name(), project), result)
        : new FacetClick(null, project, result);
  }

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

  void write(GeneratedCells script) {
    Project after = result.project();
    List<Facet> old = before.selection().facets();
    List<Facet> facets = after.selection().facets();
    Set<String> closed =
        old.stream()
            .filter(facet -> facets.stream().noneMatch(facet::countsAs))
            .map(Facet::name)
            .collect(toCollection(LinkedHashSet::new));
    // %unfacet closes all facets of a column, so the others on that column must be reopened.
    Predicate<Facet> closes =
        facet ->
            closed.contains(facet.name())
                || facet.inputs().stream().anyMatch(reading -> closed.contains(reading.column()));
    if (!closed.isEmpty()) {
      script.add(new MagicText("unfacet", closed.toArray()));
    }
    if (after.mode() != before.mode()) {
      script.add(new MagicText("mode", after.mode() == Mode.RECORDS ? "records" : "rows"));
    }
    for (int i = 0; i < facets.size(); i++) {
      if (!old.contains(facets.get(i)) || closes.test(facets.get(i))) {
        script.add(FacetChanges.spell(facets.get(i), after.awake().get(i).sample()));
      }
    }
  }

  private static DryRun carryOut(JsonFields click, DryRun scene) {
    Project project = scene.project();
    return switch (click.text("do")) {
      case "open" -> opening(MagicCall.read(click), scene);
      case "mode" -> running(scene, new MagicText("mode", click.text("mode")));
      case "toggle" ->
          changing(
              click, scene, facet -> FacetChanges.toggled((TextFacet) facet, click.text("label")));
      case "set" ->
          changing(
              click,
              scene,
              facet -> FacetChanges.patched(facet, (ObjectNode) click.fields("fields").json()));
      case "area" -> framing(click, scene);
      case "clear" -> changing(click, scene, Facet::cleared);
      case "clear-all" ->
          keeping(
              scene,
              project.facets().stream()
                  .map(open -> new OpenFacet(open.facet().cleared(), open.wires(), open.sample())));
      case "close" ->
          keeping(
              scene,
              project.facets().stream()
                  .filter(Predicate.not(find(project, click.fields("facet"))::equals)));
      case "close-all" -> keeping(scene, Stream.of());
      default ->
          throw click.wrong(
              "do", "open, mode, toggle, set, area, clear, clear-all, close or close-all");
    };
  }

  /** A facet that is open already keeps its selection, unless the call brings one. */
  private static DryRun opening(MagicCall call, DryRun scene) {
    DryRun opened =
        running(
            scene,
            MagicText.of(
                new MagicCall("facet", call.operands(), call.options(), call.expression())));
    Selection before = scene.project().selection();
    Selection after = opened.project().selection();
    return after.facets().size() == before.facets().size()
            && after.selecting().size() < before.selecting().size()
        ? scene
        : opened;
  }

  private static DryRun changing(JsonFields click, DryRun scene, UnaryOperator<Facet> change) {
    OpenFacet open = find(scene.project(), click.fields("facet"));
    Facet facet = open.at(scene.project().history().present()).orElseThrow();
    return running(scene, FacetChanges.spell(change.apply(facet), open.sample()));
  }

  private static DryRun framing(JsonFields click, DryRun scene) {
    OpenFacet open = find(scene.project(), click.fields("facet"));
    Facet facet = open.at(scene.project().history().present()).orElseThrow();
    return running(
        scene,
        FacetChanges.spell(facet.cleared(), open.sample())
            .option("--range", click.texts("ranges"))
            .when(facet.inverted(), "--invert"));
  }

  private static DryRun running(DryRun scene, MagicText magic) {
    return scene.on(scene.after(magic));
  }

  private static DryRun keeping(DryRun scene, Stream<OpenFacet> facets) {
    return scene.on(scene.workspace().with(scene.project().withFacets(facets.toList())));
  }
}
