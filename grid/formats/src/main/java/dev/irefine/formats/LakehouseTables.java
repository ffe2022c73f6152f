package dev.irefine.formats;

import dev.irefine.formats.source.FileEntry;
import dev.irefine.model.error.Refusal;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Refuses folders of Delta Lake, Hudi and Iceberg tables. Only their logs say which files are
 * current, so reading every file would bring back deleted and outdated rows.
 */
final class LakehouseTables {
  /** For each kind of table, a path that only such a table contains. */
  private static final List<Map.Entry<String, String>> MARKERS =
      List.of(
          Map.entry("a Delta", "_delta_log/.*"),
          Map.entry("a Hudi", "\\.hoodie(?:/|_partition_metadata).*"),
          Map.entry("an Iceberg", "metadata/[^/]*\\.metadata\\.json(?:\\.gz)?"));

  private LakehouseTables() {}

  static void refuse(List<FileEntry> files) {
    for (Map.Entry<String, String> marker : MARKERS) {
      Predicate<String> marks = Pattern.compile("(?:^|/)" + marker.getValue() + "$").asPredicate();
      if (files.stream().map(FileEntry::name).anyMatch(marks)) {
        throw new Refusal(
            "load",
            "it holds %s table, whose files keep deleted and outdated rows too. Export the table with its own tools and load that, or load all rows, old and new, with --files \"*.parquet\"."
                .formatted(marker.getKey()));
      }
    }
  }
}
