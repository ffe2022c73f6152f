package dev.irefine.engine.group;

import dev.irefine.engine.sort.Ordering;
import dev.irefine.engine.sort.SortType;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.vector.DictionaryEntries;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A column with the kinds of cell that it holds in some rows, to refuse a mixture by. */
public record TypedColumn(RowSet rows, Column column, Set<CellKind> kinds) {
  private static final Set<CellKind> NUMBERS =
      EnumSet.of(CellKind.WHOLE_NUMBER, CellKind.DECIMAL_NUMBER);

  /** Examines some columns, all in one Spark job unless the result is cached. */
  public static List<TypedColumn> of(RowSet rows, List<Column> columns) {
    if (columns.isEmpty()) {
      return List.of();
    }
    List<Set<CellKind>> kinds = KindSearch.of(rows, columns.stream().map(Column::cells).toList());
    return IntStream.range(0, columns.size())
        .mapToObj(i -> new TypedColumn(rows, columns.get(i), kinds.get(i)))
        .toList();
  }

  /** Whether every cell is blank or of one of some kinds. */
  public boolean hasOnly(CellKind... wanted) {
    return EnumSet.of(CellKind.BLANK, wanted).containsAll(kinds);
  }

  public boolean hasNumbers() {
    return !Collections.disjoint(kinds, NUMBERS);
  }

  /** Whether every cell is blank or a number. */
  public boolean isNumeric() {
    return hasOnly(CellKind.WHOLE_NUMBER, CellKind.DECIMAL_NUMBER);
  }

  /** The cells as numbers and nulls. Refuses if that would skip a cell that is not blank. */
  public ColumnVersion numbers() {
    if (!isNumeric()) {
      throw refuseAllBut(
          NUMBERS,
          "something other than a number",
          "Convert or correct such cells, or leave their rows out with --where.");
    }
    return rows.engine().derive(new AsNumbers(), List.of(column.cells())).get(0);
  }

  /** As {@link #numbers}, but a code such as {@code 00501} stays text, and so keeps its zeros. */
  ColumnVersion numbersOrCodes() {
    return rows.engine().derive(new AsNumbersOrCodes(), List.of(column.cells())).get(0);
  }

  /**
   * For a column that is not numeric, a sort key for each cell. Blanks have the least key. Refuses
   * a column whose cells have no one order.
   */
  ColumnVersion sortKeys(boolean reverse) {
    if (hasOnly(CellKind.DATE) || hasOnly(CellKind.DATE_TEXT) || hasOnly(CellKind.TEXT)) {
      SortType type = hasOnly(CellKind.DATE) ? SortType.DATE : SortType.TEXT;
      ColumnVersion cells = rows.engine().derive(new Sortable(), List.of(column.cells())).get(0);
      return new Ordering(type, reverse, /* caseSensitive= */ true, -1, -1)
          .keysOf(rows.engine(), cells);
    }
    String remedy =
        "Convert or correct such cells. To compare them as text, %sort by that column, and take the first or the last.";
    if (hasNumbers()) {
      throw refuseAllBut(NUMBERS, "numbers, but something else", remedy);
    }
    CellKind dates = kinds.contains(CellKind.DATE) ? CellKind.DATE : CellKind.DATE_TEXT;
    throw kinds.contains(dates)
        ? refuseAllBut(Set.of(dates), "dates, but something else", remedy)
        : refuseAllBut(
            Set.of(CellKind.TEXT),
            "a value that the alphabet could put in the wrong order",
            remedy);
  }

  /**
   * A refusal that counts the cells of other kinds, and names one.
   *
   * @param what to stand between "has" and "in 3 rows"
   */
  public Refusal refuseAllBut(Set<CellKind> right, String what, String remedy) {
    RowSet culprits = rows.remove(Masks.where(rows.engine(), column.cells(), new IsBlankOr(right)));
    Object example =
        Page.of(GridState.of(List.of(column), rows), culprits, 0, 1).lines().get(0).cells().get(0);
    return new Refusal(
        "read \"" + column.name() + "\"",
        "\"%s\" has %s in %s, such as \"%s\". %s"
            .formatted(
                column.name(),
                what,
                Words.count(culprits.count(), "row"),
                StringUtils.abbreviate(Cells.label(example), 40),
                remedy));
  }

  private record IsBlankOr(Set<CellKind> kinds) implements Masks.CellTest {
    @Override
    public boolean passes(@Nullable Object cell) {
      CellKind kind = CellKind.of(cell);
      return kind == CellKind.BLANK || kinds.contains(kind);
    }
  }

  private record AsNumbers() implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      Vector cells = block.input(0);
      return List.of(
          DictionaryEntries.of(cells) instanceof NumberVector
              ? cells
              : NumberVector.of(DictionaryEntries.map(cells, CellKind::number)));
    }

    @Override
    public boolean isCheap() {
      return true;
    }
  }

  private record AsNumbersOrCodes() implements BlockFunction {
    private static final Pattern PADDED = Pattern.compile("\\h*0\\d");

    @Override
    public List<Vector> compute(Block block) {
      Vector cells = block.input(0);
      return List.of(
          cells instanceof NumberVector
              ? cells
              : DictionaryEntries.map(cells, AsNumbersOrCodes::of));
    }

    private static @Nullable Object of(@Nullable Object cell) {
      return cell instanceof String text && PADDED.matcher(text).lookingAt()
          ? text
          : CellKind.number(cell);
    }
  }

  /** White space becomes null, and a date's "T" a space, so that neither decides the order. */
  private record Sortable() implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      return List.of(DictionaryEntries.map(block.input(0), Sortable::of));
    }

    private static @Nullable Object of(@Nullable Object cell) {
      return switch (CellKind.of(cell)) {
        case BLANK -> null;
        case DATE_TEXT -> Cells.label(cell).replace('T', ' ');
        default -> cell;
      };
    }
  }
}
