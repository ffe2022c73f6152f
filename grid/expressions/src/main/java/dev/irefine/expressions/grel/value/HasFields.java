package dev.irefine.expressions.grel.value;

import org.jspecify.annotations.Nullable;

/** A value with named parts, such as a row or a cell. */
public interface HasFields {
  /** The part of this name, or null if there is none. */
  @Nullable Object field(String name);

  /** What {@code type()} calls this value. */
  String type();
}
