package dev.irefine.magics.view.history;

import static java.util.stream.Collectors.joining;

import dev.irefine.magics.view.Svg;
import dev.irefine.workflow.history.DependencyGraph;
import dev.irefine.workflow.history.DependencyGraph.Flow;
import dev.irefine.workflow.history.DependencyGraph.Role;
import dev.irefine.workflow.history.StepSummary;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The steps to draw.
 *
 * @param focused whether others are left out, so that only the columns that these touch matter
 */
public record HistoryGraph(List<StepSummary> steps, DependencyGraph graph, boolean focused) {
  public Svg.Picture picture() {
    return new GraphPicture(this).draw();
  }

  /** The same graph for Graphviz. Each column as loaded is a node of its own. */
  public String dot() {
    var lines = new LinkedHashSet<String>();
    Set<Integer> drawn = steps.stream().map(StepSummary::number).collect(Collectors.toSet());
    for (StepSummary step : steps) {
      String shape =
          switch (step.footprint().kind()) {
            case TRANSFORM -> "ellipse";
            case ADD_COLUMNS -> "box";
            case REARRANGE_COLUMNS -> "hexagon";
            case ROWS -> "invtrapezium";
            case OPAQUE -> "box3d";
          };
      lines.add(
          "step"
              + step.number()
              + " [shape="
              + shape
              + ", label="
              + quote(step.number() + ". " + step.operation().title())
              + "];");
      for (Flow flow : graph.flowsInto(step.number())) {
        String name = quote(flow.resource().toString());
        String style = flow.role() == Role.FILTER ? "style=dashed" : "style=solid";
        if (drawn.contains(flow.from())) {
          lines.add(
              "step"
                  + flow.from()
                  + " -> step"
                  + flow.to()
                  + " ["
                  + style
                  + ", label="
                  + name
                  + "];");
        } else if (flow.resource().isColumn()
            && step.before().idOf(flow.resource().column()).isPresent()) {
          String node = quote("column " + flow.resource());
          lines.add(node + " [shape=plaintext, label=" + name + "];");
          lines.add(node + " -> step" + flow.to() + " [" + style + "];");
        }
      }
    }
    return lines.stream()
        .map(line -> "  " + line + "\n")
        .collect(joining("", "digraph history {\n", "}\n"));
  }

  private static String quote(String text) {
    return '"'
        + text.replace("\\", "\\\\")
            .replace("\"", "\\\"")
            .replace("&", "&amp;")
            .replaceAll("\\R", " ")
        + '"';
  }
}
