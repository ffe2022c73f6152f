package dev.irefine.model.plugin;

/**
 * Something that a plugin adds, such as a format, a GREL function or a magic. Each kind of
 * extension is a subtype, and has a {@link Registry}.
 */
public interface Extension {
  /** What users call it. No other extension of its kind may have this name. */
  String name();
}
