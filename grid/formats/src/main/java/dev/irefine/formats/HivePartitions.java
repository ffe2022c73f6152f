package dev.irefine.formats;

import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.formats.source.Addresses;
import dev.irefine.formats.spi.LoadResult;
import java.util.ArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Restores Hive-style partition columns. Spark, Hive and pyarrow leave these out of the files, and
 * keep their values in folder names such as {@code year=2024/part-0.parquet}.
 */
final class HivePartitions {
  private static final Pattern FOLDER = Pattern.compile("(?<![^/])([^/=]++)=([^/=]*+)/");
  private static final String NULL = "__HIVE_DEFAULT_PARTITION__";

  private HivePartitions() {}

  /** Adds a text column for each partition folder in the path, unless the file has that column. */
  static LoadResult restore(LoadResult table, String path) {
    GridState grid = table.grid();
    var notes = new ArrayList<>(table.notes());
    for (Matcher folder = FOLDER.matcher(path); folder.find(); ) {
      String name = Addresses.unescape(folder.group(1));
      if (!grid.has(name)) {
        String value = folder.group(2).equals(NULL) ? null : Addresses.unescape(folder.group(2));
        grid = grid.inserting(grid.columns().size(), new Column(name, grid.rows().constant(value)));
        notes.add("The column \"" + name + "\" comes from the name of its folder.");
      }
    }
    return new LoadResult(grid, table.summary(), notes, table.warnings());
  }
}
