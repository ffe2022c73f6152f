package dev.irefine.formats.export;

import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Converts cells to text for an export. */
public final class CellText {
  private CellText() {}

  /**
   * A cell as text. A decimal is written without an exponent, which many programs would read as
   * text.
   */
  public static String of(@Nullable Object cell) {
    String label = Cells.label(cell);
    if (!(cell instanceof Double) || label.indexOf('E') < 0) {
      return label;
    }
    String plain = new BigDecimal(label).stripTrailingZeros().toPlainString();
    return plain.indexOf('.') < 0 ? plain + ".0" : plain;
  }

  /**
   * Refuses text with a lone surrogate, which encoding as UTF-8 would turn into a question mark.
   */
  public static Refusal halfCharacter(String place) {
    return new Refusal(
        "export",
        place
            + " holds half a character. This happens when a step cuts through an emoji. Correct that step, or remove the half with value.replace(/\\p{Cs}/, \"\").");
  }
}
