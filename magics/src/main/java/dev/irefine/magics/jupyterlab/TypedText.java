package dev.irefine.magics.jupyterlab;

import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.grel.date.IsoDates;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.text.Numbers;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads what a user typed into an editor as a cell. */
final class TypedText {
  private TypedText() {}

  /** Refuses a text that is not of the type: text, number, date, boolean or null. */
  static @Nullable Object as(String text, String type) {
    Object value = read(text, type);
    if (value == null && !type.equals("null")) {
      String example =
          switch (type) {
            case "number" -> "12.5";
            case "date" -> "2024-01-31";
            default -> "true or false";
          };
      throw new Refusal(
          "store \"" + text + "\" as a " + type,
          "it is not one. Write it like " + example + ", or choose the type text.");
    }
    return value;
  }

  /** In the type of the first cell that has some label, if it can be read so; otherwise as text. */
  static Object replacing(String label, GridState grid, String column, String text) {
    RowSet rows =
        grid.rows().keep(Masks.where(grid.engine(), grid.cells(column), new HasLabel(label)));
    List<Page.Line> first = Page.of(grid.projecting(List.of(column)), rows, 0, 1).lines();
    String type = first.isEmpty() ? "text" : typeOf(first.get(0).cells().get(0));
    return Objects.requireNonNullElse(read(text, type), text);
  }

  private static @Nullable Object read(String text, String type) {
    String word = text.strip();
    return switch (type) {
      case "text" -> text;
      case "number" -> Numbers.parse(word, /* lenient= */ true);
      case "date" -> IsoDates.read(word);
      case "boolean" -> word.matches("true|false") ? Boolean.valueOf(word) : null;
      default -> null;
    };
  }

  private static String typeOf(@Nullable Object cell) {
    if (cell instanceof Number) {
      return "number";
    }
    return cell instanceof OffsetDateTime ? "date" : cell instanceof Boolean ? "boolean" : "text";
  }

  private record HasLabel(String label) implements Masks.CellTest {
    @Override
    public boolean passes(@Nullable Object cell) {
      return Cells.label(cell).equals(label);
    }
  }
}
