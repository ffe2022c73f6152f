package dev.irefine.magics.commands.edit;

import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.sort.SortType;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.model.text.Numbers;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the type of a sort that has no {@code --type}, from all the cells of its column. */
public final class SortTypeGuesser {
  private SortTypeGuesser() {}

  /**
   * Numbers if every cell with data reads as one, since a CSV file holds its numbers as text.
   * Otherwise the type that most of those cells have. A missing column is left for the step to
   * refuse.
   */
  public static SortType guess(GridState grid, String column) {
    if (!grid.has(column)) {
      return SortType.TEXT;
    }
    long withData = BlankRule.DATA.in(grid.rows(), grid.cells(column)).count();
    if (withData > 0 && count(grid, column, new ReadsAsNumber()) == withData) {
      return SortType.NUMBER;
    }
    return Stream.of(SortType.NUMBER, SortType.DATE, SortType.BOOLEAN)
        .filter(type -> 2 * count(grid, column, new HasType(type)) > withData)
        .findFirst()
        .orElse(SortType.TEXT);
  }

  private static long count(GridState grid, String column, Masks.CellTest test) {
    return grid.rows().keep(Masks.where(grid.engine(), grid.cells(column), test)).count();
  }

  private record ReadsAsNumber() implements Masks.CellTest {
    @Override
    public boolean passes(@Nullable Object cell) {
      return cell instanceof Number || (cell instanceof String text && Numbers.parse(text) != null);
    }
  }

  private record HasType(SortType type) implements Masks.CellTest {
    @Override
    public boolean passes(@Nullable Object cell) {
      return SortType.of(cell) == type;
    }
  }
}
