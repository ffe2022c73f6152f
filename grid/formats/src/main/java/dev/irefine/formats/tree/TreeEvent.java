package dev.irefine.formats.tree;

import org.jspecify.annotations.Nullable;

/** A step of a {@link TreeReader}, buffered for later. */
public record TreeEvent(TreeReader.Step step, @Nullable String name, @Nullable Object value) {
  public static final TreeEvent END = new TreeEvent(TreeReader.Step.END, null, null);
}
