package dev.irefine.grid.format.tree;

import org.jspecify.annotations.Nullable;

/** A step of a {@link TreeReader} that is held back for later. */
public record Event(TreeReader.Step step, @Nullable String name, @Nullable Object value) {
  public static final Event END = new Event(TreeReader.Step.END, null, null);
}
