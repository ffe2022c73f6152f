package dev.irefine.grid.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.state.Column;
import dev.irefine.grid.state.GridState;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The columns that Spark, Hive and pyarrow take out of a table's files and keep in the names of its
 * folders, as in {@code year=2024/part-0.parquet}.
 */
final class Partitions {
  private static final Pattern FOLDER = Pattern.compile("(?<![^/])([^/=]++)=([^/=]*+)/");
  private static final String NULL = "__HIVE_DEFAULT_PARTITION__";

  private Partitions() {}

  /** Adds each such column that the file lacks, as text. */
  static Loaded restore(Loaded table, String path) {
    GridState grid = table.grid();
    var notes = new ArrayList<>(table.notes());
    for (Matcher folder = FOLDER.matcher(path); folder.find(); ) {
      String name = decode(folder.group(1));
      if (!grid.has(name)) {
        String value = folder.group(2).equals(NULL) ? null : decode(folder.group(2));
        grid = grid.inserting(grid.columns().size(), new Column(name, grid.rows().constant(value)));
        notes.add("The column \"" + name + "\" comes from the name of its folder.");
      }
    }
    return new Loaded(grid, table.summary(), notes, table.warnings());
  }

  /** Unlike in a form, a plus is itself, and so is a percent sign that starts no escape. */
  private static String decode(String text) {
    return URLDecoder.decode(
        text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
  }
}
