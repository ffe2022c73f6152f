package dev.irefine.workflow.history;

import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.footprint.StepKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jgrapht.Graph;
import org.jgrapht.graph.DirectedMultigraph;
import org.jgrapht.graph.EdgeReversedGraph;
import org.jgrapht.traverse.BreadthFirstIterator;

/**
 * The dependencies between steps. Nodes are step numbers, with 0 for the load. An edge is a column
 * or another resource, and leads from the step that last wrote it to a step that uses it.
 */
public final class DependencyGraph {
  private final Graph<Integer, Flow> graph = new DirectedMultigraph<>(null, null, false);
  private final Map<Resource, List<Integer>> writers = new LinkedHashMap<>();
  private int lastOpaque;

  public DependencyGraph(List<StepSummary> steps) {
    graph.addVertex(0);
    steps.forEach(this::add);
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

  /** Some steps, and all that they depend on at any distance. */
  public Set<Integer> withAncestors(Collection<Integer> steps) {
    var found = new TreeSet<Integer>();
    new BreadthFirstIterator<>(new EdgeReversedGraph<>(graph), steps).forEachRemaining(found::add);
    return found.tailSet(1);
  }

  private void add(StepSummary step) {
    graph.addVertex(step.number());
    Footprint footprint = step.footprint();
    footprint.reads().forEach(read -> connect(step, read, Role.READ));
    footprint.filters().forEach(read -> connect(step, read, Role.FILTER));
    for (Resource written : footprint.writes()) {
      if (!written.writesCommute() && written.type() != Resource.Type.NAME) {
        connect(step, written, Role.OVERWRITE);
      }
    }
    if (footprint.kind() == StepKind.OPAQUE) {
      connect(step, Resource.EVERY_COLUMN, Role.READ);
      writers.keySet().forEach(written -> connect(step, written, Role.READ));
      writers.clear();
      lastOpaque = step.number();
    } else {
      footprint.writes().forEach(written -> noteWrite(step.number(), written));
    }
  }

  private void noteWrite(int number, Resource written) {
    List<Integer> steps = writers.computeIfAbsent(written, unwritten -> new ArrayList<>());
    if (!written.writesCommute()) {
      steps.clear();
    }
    steps.add(number);
  }

  private void connect(StepSummary step, Resource resource, Role role) {
    if (resource.equals(Resource.EVERY_COLUMN)) {
      step.before().names().forEach(column -> connect(step, Resource.cells(column), role));
    } else {
      for (int writer : writers.getOrDefault(resource, List.of(lastOpaque))) {
        graph.addEdge(writer, step.number(), new Flow(writer, step.number(), resource, role));
      }
    }
  }

  public record Flow(int from, int to, Resource resource, Role role) {}

  /** How a step uses the resource of an incoming edge. */
  public enum Role {
    READ,
    /** Read by one of the step's facets. */
    FILTER,
    OVERWRITE
  }
}
