package dev.irefine.magics.view.chart;

import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Styles;
import dev.irefine.model.error.Words;
import java.util.List;
import java.util.stream.IntStream;

/** A label with a count, drawn as a bar. */
public record Bar(Html label, String text, long count, boolean chosen) {
  private static final String ROW_STYLE = "margin:3px 0;line-height:1.35";
  private static final Html.Tag ROW = Html.tag("div", ROW_STYLE);
  private static final Html.Tag CHOSEN_ROW = Html.tag("div", ROW_STYLE + ";font-weight:600");
  private static final Html.Tag COUNT =
      Html.tag("span", "float:right;margin-left:8px;" + Styles.MUTED);

  private static final Html.Tag PLAIN_ROW = Html.tag("div");
  private static final Html.Tag PLAIN_COUNT = Html.tag("span", "float:right");

  /** By their width in percent. A facet draws hundreds at each click. */
  private static final List<Html> STRIPS =
      IntStream.rangeClosed(0, 100).mapToObj(percent -> strip(percent, Styles.BAR)).toList();

  public static Bar of(String label, long count, boolean chosen) {
    return new Bar(CellView.html(CellView.abridge(label, 80)), label, count, chosen);
  }

  /** A bar for a kind of value, such as blanks. Its style sets it apart from the text "blank". */
  public static Bar ofKind(String kind, long count, boolean chosen) {
    return new Bar(
        Html.tag("span", Styles.MUTED + ";font-style:italic").around("(" + kind + ")"),
        "(" + kind + ")",
        count,
        chosen);
  }

  /**
   * The label and the count, over the bar.
   *
   * @param longest the count that fills the width
   */
  public Html html(long longest) {
    int percent =
        count == 0 ? 0 : (int) Math.max(1, Math.round(100.0 * count / Math.max(count, longest)));
    return (chosen ? CHOSEN_ROW : ROW)
        .around(
            COUNT.around(Words.number(count)),
            label,
            chosen ? strip(percent, Styles.CHOSEN_BAR) : STRIPS.get(percent));
  }

  /** The label and the count with no bar, which keeps a long list small in a saved notebook. */
  public Html withoutBar() {
    return (chosen ? CHOSEN_ROW : PLAIN_ROW).around(PLAIN_COUNT.around(Words.number(count)), label);
  }

  public String line() {
    return (chosen ? "* " : "") + CellView.text(text) + "  " + Words.number(count);
  }

  private static Html strip(int percent, String colour) {
    String style = "clear:both;height:4px;border-radius:2px;width:" + percent + "%;" + colour;
    return Html.tag("div", style).empty();
  }
}
