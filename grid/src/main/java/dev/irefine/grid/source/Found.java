package dev.irefine.grid.source;

import dev.irefine.grid.format.Source;
import java.util.List;

/** What stands at a path or an address. */
public sealed interface Found {
  /** One file, with its name. */
  record File(String name, Source source) implements Found {}

  /** All the files in a folder and below, among which the tables are yet to be picked. */
  record Folder(List<Member> members) implements Found {}

  /** The files that a pattern names. */
  record Matches(List<Member> members) implements Found {}
}
