package dev.irefine.workflow.history;

import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.Kind;
import dev.irefine.workflow.footprint.Resource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jgrapht.Graph;
import org.jgrapht.graph.DirectedMultigraph;

/**
 * What depends on what. Nodes are step numbers, with 0 for the load; an edge is a column, or some
 * other resource, on its way from the step that last wrote it to a step that uses it.
 */
public final class DependencyGraph {
  private final Graph<Integer, Flow> graph = new DirectedMultigraph<>(null, null, false);
  private final Map<Resource, List<Integer>> writers = new HashMap<>();
  private int lastOpaque;

  /** Over every step, those that can be redone too. */
  public DependencyGraph(History history) {
    graph.addVertex(0);
    for (int number = 1; number <= history.steps().size(); number++) {
      add(number, history.step(number));
    }
  }

  /** The edges into a step. */
  public Set<Flow> flowsInto(int step) {
    return graph.incomingEdgesOf(step);
  }

  /** The steps whose results a step uses directly, in order. */
  public List<Integer> dependsOn(int step) {
    return flowsInto(step).stream()
        .map(Flow::from)
        .filter(from -> from > 0)
        .distinct()
        .sorted()
        .toList();
  }

  private void add(int number, Step step) {
    graph.addVertex(number);
    Footprint footprint = step.footprint();
    List<String> columns = step.before().grid().names();
    footprint.reads().forEach(read -> connect(number, read, Role.READ, columns));
    footprint.filters().forEach(read -> connect(number, read, Role.FILTER, columns));
    for (Resource written : footprint.writes()) {
      if (!written.allowsCrossedWrites()) {
        connect(number, written, Role.OVERWRITE, columns);
      }
    }
    if (footprint.kind() == Kind.OPAQUE) {
      connect(number, Resource.EVERY_COLUMN, Role.READ, columns);
      List.copyOf(writers.keySet())
          .forEach(written -> connect(number, written, Role.READ, columns));
      writers.clear();
      lastOpaque = number;
    } else {
      footprint.writes().forEach(written -> noteWrite(number, written));
    }
  }

  private void noteWrite(int number, Resource written) {
    List<Integer> steps = writers.computeIfAbsent(written, unwritten -> new ArrayList<>());
    if (!written.allowsCrossedWrites()) {
      steps.clear();
    }
    steps.add(number);
  }

  private void connect(int number, Resource resource, Role role, List<String> columns) {
    if (resource.equals(Resource.EVERY_COLUMN)) {
      columns.forEach(column -> connect(number, Resource.cells(column), role, columns));
    } else {
      for (int writer : writers.getOrDefault(resource, List.of(lastOpaque))) {
        graph.addEdge(writer, number, new Flow(writer, number, resource, role));
      }
    }
  }

  public record Flow(int from, int to, Resource resource, Role role) {}

  /** How a step uses what flows into it. */
  public enum Role {
    READ,
    /** Read by one of its facets. */
    FILTER,
    OVERWRITE
  }
}
