package dev.irefine.formats;

import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.formats.source.Addresses;
import dev.irefine.formats.spi.LoadResult;
import java.util.ArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The columns that Spark, Hive and pyarrow take out of a table's files and keep in the names of its
 * folders, as in {@code year=2024/part-0.parquet}.
 */
final class HivePartitions {
  private static final Pattern FOLDER = Pattern.compile("(?<![^/])([^/=]++)=([^/=]*+)/");
  private static final String NULL = "__HIVE_DEFAULT_PARTITION__";

  private HivePartitions() {}

  /** Adds each such column that the file lacks, as text. */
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
