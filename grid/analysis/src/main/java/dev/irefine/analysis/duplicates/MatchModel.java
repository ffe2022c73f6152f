package dev.irefine.analysis.duplicates;

import java.io.Serializable;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A Fellegi-Sunter model. Term frequencies are not part of it: they are counted in the table that
 * it is applied to.
 *
 * @param duplicatesPerRow how many duplicates a row has on average. Unlike the share of all pairs
 *     that match, this carries over to a table of another size
 */
public record MatchModel(double duplicatesPerRow, List<ColumnModel> columns)
    implements Serializable {

  public List<ComparedColumn> compared() {
    return columns.stream().map(ColumnModel::column).toList();
  }

  public List<String> names() {
    return compared().stream().map(ComparedColumn::name).toList();
  }

  /** The compared columns and their parts. */
  public List<String> reads() {
    Stream<String> parts = compared().stream().flatMap(column -> column.parts().stream());
    return Stream.concat(names().stream(), parts).distinct().toList();
  }

  public MatchModel rename(UnaryOperator<String> names) {
    return new MatchModel(
        duplicatesPerRow, columns.stream().map(column -> column.rename(names)).toList());
  }
}
