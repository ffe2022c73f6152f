package dev.irefine.magics.editing;

import java.util.List;

/** The cause of a refusal to change a step: later statements that cannot do without it. */
public final class Dependents extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<String> names;

  public Dependents(List<String> names) {
    this.names = List.copyOf(names);
  }

  /** The steps or statements, as the user should read them. */
  public List<String> names() {
    return names;
  }
}
