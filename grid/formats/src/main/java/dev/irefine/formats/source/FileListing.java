package dev.irefine.formats.source;

import java.util.List;

/** What a path or an address refers to: one file, a folder, or the matches of a pattern. */
public sealed interface FileListing {
  /** One file, with its name. */
  record File(String name, Source source) implements FileListing {}

  /** All the files in a folder and its subfolders, including any that are not tables. */
  record Folder(List<FileEntry> entries) implements FileListing {}

  /** The files that a pattern names. */
  record Matches(List<FileEntry> entries) implements FileListing {}
}
