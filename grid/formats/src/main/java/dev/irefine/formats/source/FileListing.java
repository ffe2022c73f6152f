package dev.irefine.formats.source;

import java.util.List;

/** What stands at a path or an address. */
public sealed interface FileListing {
  /** One file, with its name. */
  record File(String name, Source source) implements FileListing {}

  /** All the files in a folder and below, among which the tables are yet to be picked. */
  record Folder(List<FileEntry> members) implements FileListing {}

  /** The files that a pattern names. */
  record Matches(List<FileEntry> members) implements FileListing {}
}
