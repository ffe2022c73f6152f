package dev.irefine.workflow.project;

import dev.irefine.connectors.hbase.WriteBackGuard;
import dev.irefine.formats.source.Addresses;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a project's table came from.
 *
 * @param place the path or address that identifies the source, and may hold credentials
 * @param files the local files, folders and patterns that the next run of its cell reads
 * @param writeBack what an export to the same table of HBase must check, if anything
 * @param revision null unless it was opened from a save, with its history
 */
public record Provenance(
    String place,
    List<Path> files,
    @Nullable WriteBackGuard writeBack,
    @Nullable Revision revision) {
  public Provenance(String place, List<Path> files, @Nullable WriteBackGuard writeBack) {
    this(place, files, writeBack, null);
  }

  public Provenance(String place, List<Path> files) {
    this(place, files, null);
  }

  public Provenance at(Revision other) {
    return new Provenance(place, files, writeBack, other);
  }

  /** As the user is shown it, without credentials. */
  @Override
  public String toString() {
    return Addresses.shown(place);
  }
}
