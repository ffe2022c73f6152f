package dev.irefine.engine.state;

import dev.irefine.engine.spark.ColumnVersion;

/** A name for a column version. Renaming touches no data. */
public record Column(String name, ColumnVersion cells) {}
