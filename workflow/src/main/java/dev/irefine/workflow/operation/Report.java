package dev.irefine.workflow.operation;

import dev.irefine.grid.spark.Version;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a step did, for the user.
 *
 * @param summary such as {@code changed 1,204 cells in city}
 * @param columns the columns that it wrote
 * @param rows the rows worth showing as examples, or null for any
 */
public record Report(
    String summary, List<String> warnings, List<String> columns, @Nullable Version rows) {
  public static Report of(String summary) {
    return new Report(summary, List.of(), List.of(), null);
  }
}
