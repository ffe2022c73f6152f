package dev.irefine.workflow.project;

import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.source.Addresses;
import java.nio.file.Path;
import java.util.List;

/**
 * Where a project's table came from.
 *
 * @param place tells one source from another, and may hold credentials
 * @param files the local files, folders and patterns that the next run of its cell reads
 */
public record Provenance(String place, List<Path> files, LoadOptions options) {
  public Provenance(String place, List<Path> files) {
    this(place, files, LoadOptions.DEFAULT);
  }

  /** As the user is shown it, without credentials. */
  @Override
  public String toString() {
    return Addresses.shown(place);
  }
}
