package dev.irefine.workflow.project;

import com.google.common.collect.Sets;
import java.util.Set;

/**
 * Tells which of two values of a parameter is papermill's. Papermill puts its cell right after the
 * one tagged {@code parameters}. With no such tag it puts it first, and the notebook's own value,
 * which comes later, must not replace it.
 *
 * @param recent the parameters that have been set since a table last changed
 * @param ahead those that papermill has set, and the notebook has not set yet
 */
public record InjectedParameters(Set<String> recent, Set<String> ahead) {
  public static final InjectedParameters NONE = new InjectedParameters(Set.of(), Set.of());

  /**
   * @param injected whether the value comes from papermill's cell
   */
  InjectedParameters afterSetting(String name, boolean injected) {
    Set<String> one = Set.of(name);
    boolean isAhead = injected && !recent.contains(name);
    return new InjectedParameters(
        Set.copyOf(Sets.union(recent, one)),
        Set.copyOf(isAhead ? Sets.union(ahead, one) : Sets.difference(ahead, one)));
  }

  InjectedParameters afterChangeOfTable() {
    return new InjectedParameters(Set.of(), ahead);
  }
}
