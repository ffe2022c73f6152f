package dev.irefine.formats.table;

import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.SharedOptions;
import dev.irefine.model.error.Words;
import java.util.List;

/** The notes on skipped rows and added columns, worded alike for every format. */
public final class LoadNotes {
  private LoadNotes() {}

  public static String skippedTitle(long rows, LoadOptions options) {
    String remedy =
        options.has(SharedOptions.HEADER_ROW) ? "" : " --header-row N chooses another header.";
    return "Skipped " + Words.count(rows, "row") + " above the header." + remedy;
  }

  public static String noHeader(long skipped) {
    return (skipped == 0 ? "" : "Skipped " + Words.count(skipped, "row") + " above the table. ")
        + "The first row looks like data, so the columns are numbered, as with --no-header. --header-row "
        + (skipped + 1)
        + " uses that row as the column names.";
  }

  public static String droppedBlank(long rows) {
    return "Dropped " + Words.count(rows, "blank row") + ". --keep-blank-rows keeps such rows.";
  }

  /** The note for the columns after the first {@code named}, which have no name in the header. */
  public static String addedColumns(List<String> names, int named) {
    return "Added %s, from \"%s\" on, for rows longer than the header."
        .formatted(Words.count(names.size() - named, "column"), names.get(named));
  }

  public static String stoppedAtLimit(LoadOptions options) {
    return "Stopped after "
        + Words.count(options.givenLimit().orElseThrow(), "row")
        + ", as --limit asks.";
  }
}
