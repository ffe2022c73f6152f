package dev.irefine.analysis.duplicates;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import java.io.Serializable;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * How a column is compared.
 *
 * @param parts the columns whose words this one repeats, as a full name repeats a surname. Those
 *     words are left out, so that they count once
 * @param isProse whether its values are several words long. Two such values are seldom equal, so
 *     their longest word is a blocking key too
 */
public record ComparedColumn(String name, List<String> parts, boolean isProse)
    implements Serializable {

  ComparedColumn rename(UnaryOperator<String> names) {
    return new ComparedColumn(names.apply(name), parts.stream().map(names).toList(), isProse);
  }

  /** The normalised values, with the empty string for a blank. */
  ColumnVersion terms(GridState grid) {
    List<ColumnVersion> inputs =
        Stream.concat(Stream.of(name), parts.stream())
            .map(column -> Normalization.FOLD.over(grid.engine(), List.of(grid.cells(column))))
            .toList();
    return parts.isEmpty()
        ? inputs.get(0)
        : Normalization.WITHOUT_PARTS.over(grid.engine(), inputs);
  }
}
