package dev.irefine.magics.view.history;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Lists;
import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Listing;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.Styles;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.diff.ChangeCounts;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.history.StepSummary;
import dev.irefine.workflow.recipe.Operations;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Steps as a graph and as a list. */
public final class HistoryView {
  private HistoryView() {}

  /**
   * A project's history.
   *
   * @param steps the applied steps up to {@code position}, then the undone ones up to {@code
   *     undone}, then the parked ones
   * @param changes of the steps that have been counted, by number
   */
  public static Display of(
      List<StepSummary> steps,
      int position,
      int undone,
      Map<Integer, ChangeCounts> changes,
      HistoryGraph drawing,
      Message message) {
    ObjectNode json =
        JsonFields.object().put("position", position).set("wires", GraphJson.of(drawing));
    IntFunction<String> state =
        number -> number > undone ? "parked" : number > position ? "undone" : "applied";
    return display("history", json, steps, state, changes, drawing, message);
  }

  /** A recipe that has not been applied. */
  public static Display ofRecipe(
      List<StepSummary> steps, List<String> needs, HistoryGraph drawing, Message message) {
    return display(
        "recipe",
        JsonFields.object().set("needs", JsonFields.array(needs)),
        steps,
        number -> "",
        Map.of(),
        drawing,
        message);
  }

  /** A step's label and description, on one line. */
  static String caption(StepSummary step) {
    return ((step.pending() ? "(pending) " : "")
            + (step.label() == null ? "" : "[" + step.label() + "] ")
            + Operations.describe(step.operation()))
        .replaceAll("\\s+", " ");
  }

  private static Display display(
      String kind,
      ObjectNode json,
      List<StepSummary> steps,
      IntFunction<String> states,
      Map<Integer, ChangeCounts> changes,
      HistoryGraph drawing,
      Message message) {
    ArrayNode array = json.putArray("steps");
    Set<StepSummary> drawn = Collections.newSetFromMap(new IdentityHashMap<>());
    drawn.addAll(drawing.steps());
    var headings = new ArrayList<>(List.of("step", "changes", "operation", "depends on"));
    var rows = new ArrayList<List<String>>();
    for (StepSummary step : steps) {
      String state = states.apply(step.number());
      List<Integer> dependsOn = drawing.graph().dependsOn(step.number());
      ChangeCounts counts = changes.get(step.number());
      ObjectNode entry =
          json(step, dependsOn).put("state", state).put("drawn", drawn.contains(step));
      array.add(entry.set("changes", counts == null ? null : counts.toJson()));
      if (!drawing.focused() || drawn.contains(step)) {
        String number = step.number() + (drawn.contains(step) ? "" : " (" + state + ")");
        String earlier = dependsOn.stream().map(String::valueOf).collect(joining(", "));
        rows.add(
            Lists.newArrayList(
                number,
                counts == null ? "" : counts.describe(),
                CellView.abridge(caption(step), 300),
                CellView.abridge(earlier, 60)));
      }
    }
    if (rows.isEmpty()) {
      return message.above(kind, json, Html.EMPTY, "");
    }
    if (changes.isEmpty()) {
      headings.remove(1);
      rows.forEach(row -> row.remove(1));
    }
    var listing = new Listing(headings, rows);
    Html.Tag details =
        rows.size() > drawn.size() ? Html.tag("details").with("open", "") : Html.tag("details");
    Html html =
        Html.join(
            drawn.isEmpty()
                ? Html.EMPTY
                : Html.tag("div", "overflow-x:auto;margin:4px 0").around(drawing.picture().image()),
            details.around(
                Html.tag("summary", Styles.MUTED + ";cursor:pointer").around("The steps as a list"),
                listing.html()));
    return message.above(kind, json, html, listing.text());
  }

  private static ObjectNode json(StepSummary step, List<Integer> dependsOn) {
    Footprint footprint = step.footprint();
    ObjectNode json =
        JsonFields.object()
            .put("index", step.number())
            .put("description", Operations.describe(step.operation()));
    json.put("pending", step.pending());
    json.put("label", step.label()).set("operation", Operations.write(step.operation()));
    json.put("kind", footprint.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'));
    json.set("reads", columns(footprint.allReads(), step));
    json.set("writes", columns(footprint.writes(), step));
    json.set("alsoReads", others(footprint.allReads()));
    json.set("alsoWrites", others(footprint.writes()));
    dependsOn.forEach(json.putArray("dependsOn")::add);
    return json;
  }

  private static ArrayNode columns(Collection<Resource> resources, StepSummary step) {
    Stream<String> all =
        resources.contains(Resource.EVERY_COLUMN) ? step.before().names().stream() : Stream.of();
    return JsonFields.array(
        Stream.concat(resources.stream().filter(Resource::isColumn).map(Resource::column), all)
            .distinct()
            .toList());
  }

  private static ArrayNode others(Collection<Resource> resources) {
    return JsonFields.array(
        resources.stream()
            .filter(resource -> !resource.isColumn())
            .map(Resource::toString)
            .toList());
  }
}
