package dev.irefine.workflow.operation;

import dev.irefine.engine.spark.ColumnVersion;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a step did, for the user.
 *
 * @param summary such as {@code changed 1,204 cells in city}
 * @param notes what is worth knowing; unlike warnings, they pass {@code %strict}
 * @param columns the columns that it wrote
 * @param rows the rows worth showing as examples, or null for any
 */
public record Report(
    String summary,
    List<String> notes,
    List<String> warnings,
    List<String> columns,
    @Nullable ColumnVersion rows) {
  public Report(
      String summary, List<String> warnings, List<String> columns, @Nullable ColumnVersion rows) {
    this(summary, List.of(), warnings, columns, rows);
  }

  public static Report of(String summary) {
    return new Report(summary, List.of(), List.of(), null);
  }

  public Report noting(String note) {
    return new Report(summary, plus(notes, note), warnings, columns, rows);
  }

  public Report warning(String warning) {
    return new Report(summary, notes, plus(warnings, warning), columns, rows);
  }

  /** Notes that nothing changed. This is not a warning, since clean data needs no change. */
  public Report unchangedIf(boolean unchanged) {
    return unchanged ? noting("It changed nothing.") : this;
  }

  private static List<String> plus(List<String> sentences, String another) {
    return Stream.concat(sentences.stream(), Stream.of(another)).toList();
  }
}
