package dev.irefine.magics.view.history;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.json.Fields;
import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Listing;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.Styles;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.history.DependencyGraph;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.recipe.Operations;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The steps of a history, with the graph of those that are applied. */
public final class HistoryView {
  private HistoryView() {}

  public static Display of(History history, Message message) {
    var graph = new DependencyGraph(history);
    ObjectNode json = Fields.object().put("position", history.position());
    ArrayNode steps = json.putArray("steps");
    var rows = new ArrayList<List<String>>();
    for (int number = 1; number <= history.steps().size(); number++) {
      Step step = history.step(number);
      steps.add(json(number, step, graph));
      String dependsOn =
          graph.dependsOn(number).stream().map(String::valueOf).collect(joining(", "));
      String state = number > history.position() ? " (undone)" : "";
      rows.add(
          List.of(
              number + state,
              CellView.abridge(caption(step), 300),
              CellView.abridge(dependsOn, 60)));
    }
    var listing = new Listing(List.of("step", "operation", "depends on"), rows);
    Html.Tag details =
        history.undone().isEmpty() ? Html.tag("details") : Html.tag("details").with("open", "");
    Html html =
        Html.join(
            Html.tag("div", "overflow-x:auto;margin:4px 0").around(GraphPicture.of(history, graph)),
            details.around(
                Html.tag("summary", Styles.MUTED + ";cursor:pointer").around("The steps as a list"),
                listing.html()));
    return rows.isEmpty()
        ? message.above("history", json, Html.EMPTY, "")
        : message.above("history", json, html, listing.text());
  }

  /** A step's label and description, on one line. */
  static String caption(Step step) {
    String label = step.action().label();
    return ((label == null ? "" : "[" + label + "] ") + Operations.describe(step.operation()))
        .replaceAll("\\s+", " ");
  }

  private static ObjectNode json(int number, Step step, DependencyGraph graph) {
    Footprint footprint = step.footprint();
    ObjectNode json =
        Fields.object()
            .put("index", number)
            .put("description", Operations.describe(step.operation()));
    json.put("label", step.action().label()).set("operation", Operations.write(step.operation()));
    json.put("kind", footprint.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'));
    json.set("reads", columns(footprint.allReads(), step));
    json.set("writes", columns(footprint.writes(), step));
    json.set("alsoReads", others(footprint.allReads()));
    json.set("alsoWrites", others(footprint.writes()));
    graph.dependsOn(number).forEach(json.putArray("dependsOn")::add);
    return json;
  }

  private static ArrayNode columns(Collection<Resource> resources, Step step) {
    Stream<String> all =
        resources.contains(Resource.EVERY_COLUMN)
            ? step.before().grid().names().stream()
            : Stream.of();
    return Fields.array(
        Stream.concat(resources.stream().filter(Resource::isColumn).map(Resource::column), all)
            .distinct()
            .toList());
  }

  private static ArrayNode others(Collection<Resource> resources) {
    return Fields.array(
        resources.stream()
            .filter(resource -> !resource.isColumn())
            .map(Resource::toString)
            .toList());
  }
}
