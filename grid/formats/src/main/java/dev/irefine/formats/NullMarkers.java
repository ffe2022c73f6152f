package dev.irefine.formats;

import static java.util.stream.Collectors.toSet;

import dev.irefine.engine.rows.RowFunction;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockQuery;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.error.Words;
import dev.irefine.model.text.Numbers;
import dev.irefine.model.text.Whitespace;
import dev.irefine.model.vector.Vectors;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Implements {@code --null}. It blanks the cells that are one of some texts, whatever spaces
 * surround them. A number in a spreadsheet matches a text of the same value, such as -999.
 */
record NullMarkers(Set<String> texts, List<Number> numbers) implements RowFunction, Masks.CellTest {

  static LoadResult apply(LoadResult loaded, List<String> given) {
    var markers =
        new NullMarkers(
            given.stream().map(Whitespace::trim).collect(toSet()),
            given.stream().map(Numbers::parse).filter(Objects::nonNull).toList());
    GridState grid = loaded.grid();
    if (grid.columns().isEmpty()) {
      return loaded;
    }
    List<ColumnVersion> cells = grid.columns().stream().map(Column::cells).toList();
    List<Column> blanked =
        grid.columns().stream()
            .map(old -> new Column(old.name(), markers.over(grid.engine(), List.of(old.cells()))))
            .toList();
    // Reading the new columns computes them now, so that they no longer depend on the source.
    List<ColumnVersion> inputs =
        Stream.concat(cells.stream(), blanked.stream().map(Column::cells)).toList();
    long count =
        grid.engine().query(new Matches(markers, cells.size()), inputs).stream()
            .mapToLong(Long::longValue)
            .sum();
    var notes = new ArrayList<>(loaded.notes());
    notes.add("--null made " + Words.count(count, "cell") + " blank.");
    return new LoadResult(grid.withColumns(blanked), loaded.summary(), notes, loaded.warnings());
  }

  @Override
  public @Nullable Object apply(List<@Nullable Object> cells) {
    return passes(ReconciledCell.valueOf(cells.get(0))) ? null : cells.get(0);
  }

  @Override
  public boolean passes(@Nullable Object cell) {
    if (cell instanceof Number number) {
      return numbers.stream().anyMatch(marker -> Numbers.compare(marker, number) == 0);
    }
    return cell != null && texts.contains(Whitespace.trim(Cells.label(cell)));
  }

  /** Counts the markers in the first {@code width} inputs. */
  private record Matches(NullMarkers markers, int width) implements BlockQuery<Long> {
    @Override
    public Long answer(Block block) {
      return block.inputs().stream()
          .limit(width)
          .mapToLong(cells -> Vectors.rowsWhere(cells, markers::passes).cardinality())
          .sum();
    }
  }
}
