package dev.irefine.magics.view;

import com.google.common.base.CharMatcher;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.text.Whitespace;
import java.time.OffsetDateTime;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Renders one cell, shortened if it is long. Colour shows its type, and leading and trailing spaces
 * are shaded.
 */
public final class CellView {
  private static final int MAX_SHOWN = 240;
  private static final String EDGE_SPACE = "background-color:rgba(128,128,128,0.35)";
  private static final Html.Tag WITH_SPACES = Html.tag("span", "white-space:pre-wrap");

  private CellView() {}

  public static Html html(@Nullable Object cell) {
    if (cell == null) {
      return Html.tag("span", Styles.MUTED + ";font-style:italic;opacity:0.6").around("null");
    } else if (cell instanceof ReconciledCell whole) {
      return Html.join(html(whole.value()), ReconView.html(whole.recon()));
    }
    String label = abridge(shown(cell), MAX_SHOWN);
    if (cell instanceof String) {
      return withEdges(label);
    }
    return Html.tag("span", cell instanceof CellError ? Styles.ERROR : Styles.TYPED).around(label);
  }

  /** On one line, for a terminal. */
  public static String text(@Nullable Object cell) {
    if (cell instanceof ReconciledCell whole) {
      return text(whole.value()) + " [" + text(ReconView.text(whole.recon())) + "]";
    }
    String label = cell instanceof CellError ? "error: " + cell : shown(cell);
    String line =
        abridge(label, MAX_SHOWN).replace("\r", "\\r").replace("\n", "\\n").replace("\t", "\\t");
    return CharMatcher.javaIsoControl().replaceFrom(line, '\uFFFD');
  }

  /** At most {@code limit} characters, with an ellipsis if that cut any. */
  public static String abridge(String text, int limit) {
    if (text.length() <= limit) {
      return text;
    }
    return text.substring(
            0, Character.isLowSurrogate(text.charAt(limit - 1)) ? limit - 2 : limit - 1)
        + "…";
  }

  /** The cell's label, except that a date at midnight in UTC has no time. */
  private static String shown(@Nullable Object cell) {
    String label = Cells.label(cell);
    return cell instanceof OffsetDateTime ? label.replace("T00:00:00Z", "") : label;
  }

  private static Html withEdges(String text) {
    String core = Whitespace.trim(text);
    if (core.length() == text.length()) {
      return WITH_SPACES.around(text);
    }
    int start = core.isEmpty() ? text.length() : text.indexOf(core);
    return WITH_SPACES.around(
        edge(text.substring(0, start)),
        Html.text(core),
        edge(text.substring(start + core.length())));
  }

  private static Html edge(String spaces) {
    return spaces.isEmpty()
        ? Html.EMPTY
        : Html.tag("span", EDGE_SPACE).around(StringUtils.repeat('\u00A0', spaces.length()));
  }
}
