package dev.irefine.model.plugin;

import java.util.List;

/**
 * A named set of extensions. It needs a public constructor without arguments, and a line in {@code
 * META-INF/services}, where {@link java.util.ServiceLoader} finds it. The kernel and each Spark
 * executor make one instance.
 */
public interface Plugin {
  /** Lower-case letters, digits and dashes. Saved projects record it, so it should never change. */
  String name();

  /** Called once, while IRefine starts. It must not parse an expression or look up an extension. */
  List<Extension> extensions();
}
