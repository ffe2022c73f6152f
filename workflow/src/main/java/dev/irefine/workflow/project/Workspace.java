package dev.irefine.workflow.project;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.workflow.web.ServiceResults;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that a notebook's cells have built up. It is immutable, so a cell is made atomic by keeping
 * the workspace from before it.
 *
 * @param projects by name, in the order that they were opened
 * @param current the name of the project that magics act on, or null if there is none
 * @param strict whether a warning fails its cell
 */
public record Workspace(
    Map<String, Project> projects,
    @Nullable String current,
    Map<String, @Nullable Object> parameters,
    boolean strict,
    InjectedParameters injection) {

  public Optional<Project> currentProject() {
    return Optional.ofNullable(current).map(projects::get);
  }

  /** Adds or replaces a project, and makes it current. */
  public Workspace with(Project project) {
    var changed = new LinkedHashMap<>(projects);
    changed.put(project.name(), project);
    return new Workspace(
        changed, project.name(), parameters, strict, injection.afterChangeOfTable());
  }

  /** Replaces a project, and leaves the current one current. */
  public Workspace replacing(Project project) {
    return new Workspace(with(project).projects, current, parameters, strict, injection);
  }

  /** The service results of the steps that are pending in any project. */
  public Set<ServiceResults> pending() {
    return projects.values().stream()
        .flatMap(project -> project.history().applied().stream())
        .flatMap(step -> step.pending().stream())
        .collect(Collectors.toSet());
  }

  /** Closes a project. If it was current, the one opened last takes its place. */
  public Workspace without(String name) {
    var changed = new LinkedHashMap<>(projects);
    changed.remove(name);
    String last = changed.keySet().stream().reduce((earlier, later) -> later).orElse(null);
    return new Workspace(
        changed, name.equals(current) ? last : current, parameters, strict, injection);
  }

  /**
   * Sets a parameter.
   *
   * @param injected whether it is set by papermill's cell
   */
  public Workspace withParameter(String name, @Nullable Object value, boolean injected) {
    var changed = new HashMap<>(parameters);
    changed.put(name, value);
    return new Workspace(
        projects, current, changed, strict, injection.afterSetting(name, injected));
  }

  public Workspace withStrict(boolean on) {
    return new Workspace(projects, current, parameters, on, injection);
  }

  /** The evaluation context for a step that runs now. */
  public EvaluationContext evaluationContext() {
    var others = new HashMap<String, GridState>();
    projects.forEach((name, project) -> others.put(name, project.grid()));
    others.remove(current);
    return EvaluationContext.now(parameters, current == null ? "" : current, others);
  }

  /** The column versions of every project's history. The engine must keep these. */
  public Set<ColumnVersion> versions() {
    return projects.values().stream()
        .flatMap(project -> project.history().versions().stream())
        .collect(Collectors.toSet());
  }
}
