package dev.irefine.grid.state;

import dev.irefine.grid.spark.Version;

/** A name for a column version. Renaming touches no data. */
public record Column(String name, Version cells) {}
