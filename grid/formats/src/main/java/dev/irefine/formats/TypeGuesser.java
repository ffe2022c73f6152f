package dev.irefine.formats;

import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.model.vector.DictionaryVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Implements {@code --guess-types}. In each column, either every text becomes a number or none
 * does.
 */
final class TypeGuesser {
  private static final int QUOTED_CHARACTERS = 40;

  private TypeGuesser() {}

  static LoadResult apply(LoadResult loaded) {
    GridState grid = loaded.grid();
    var columns = new ArrayList<>(grid.columns());
    if (columns.isEmpty()) {
      return loaded;
    }
    List<NumericColumnCheck> found =
        grid.engine().aggregate(new CheckColumns(columns.size()), versions(columns));
    var notes = new ArrayList<>(loaded.notes());
    for (int i = 0; i < columns.size(); i++) {
      Column column = columns.get(i);
      Optional<String> counterexample = found.get(i).counterexample();
      if (found.get(i).isMostlyNumbers() && counterexample.isPresent()) {
        notes.add(keptAsText(column.name(), counterexample.get()));
      } else if (found.get(i).isMostlyNumbers()) {
        ColumnVersion numbers =
            grid.engine().derive(new ToNumbers(), List.of(column.cells())).get(0);
        columns.set(i, new Column(column.name(), numbers));
      }
    }
    // Compute the converted columns now, so that the table no longer depends on its source.
    grid.engine().query(Block::index, versions(columns));
    return new LoadResult(grid.withColumns(columns), loaded.summary(), notes, loaded.warnings());
  }

  private static List<ColumnVersion> versions(List<Column> columns) {
    return columns.stream().map(Column::cells).toList();
  }

  private static String keptAsText(String column, String counterexample) {
    return "Kept \"%s\" as text, because of \"%s\". %%convert with --to number converts the cells that are numbers."
        .formatted(column, StringUtils.abbreviate(counterexample, QUOTED_CHARACTERS));
  }

  private record CheckColumns(int width) implements Aggregation<List<NumericColumnCheck>> {
    @Override
    public List<NumericColumnCheck> empty() {
      return Stream.generate(NumericColumnCheck::new).limit(width).toList();
    }

    @Override
    public List<NumericColumnCheck> add(List<NumericColumnCheck> columns, Block block) {
      for (int column = 0; column < width; column++) {
        Vector cells = block.input(column);
        for (int row = 0; row < cells.size(); row++) {
          if (cells.get(row) instanceof String text && !text.isBlank()) {
            columns.get(column).add(text);
          }
        }
      }
      return columns;
    }

    @Override
    public List<NumericColumnCheck> merge(
        List<NumericColumnCheck> earlier, List<NumericColumnCheck> later) {
      for (int column = 0; column < width; column++) {
        earlier.get(column).merge(later.get(column));
      }
      return earlier;
    }
  }

  private record ToNumbers() implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      return List.of(convert(block.input(0)));
    }

    private static Vector convert(Vector texts) {
      if (texts instanceof DictionaryVector dictionary) {
        return DictionaryVector.of(convert(dictionary.entries()), dictionary.codes());
      }
      var cells = new @Nullable Object[texts.size()];
      Arrays.setAll(cells, row -> number(texts.get(row)));
      return Vectors.of(cells);
    }

    private static @Nullable Object number(@Nullable Object cell) {
      Number number = cell instanceof String text ? NumericColumnCheck.parseLossless(text) : null;
      return number == null ? cell : number;
    }
  }
}
