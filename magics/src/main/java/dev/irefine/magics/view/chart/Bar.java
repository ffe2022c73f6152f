package dev.irefine.magics.view.chart;

import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Styles;
import dev.irefine.model.error.Words;

/** A label with a count, drawn as a bar. */
public record Bar(Html label, String text, long count, boolean chosen) {
  private static final String ROW_STYLE = "margin:3px 0;line-height:1.35";
  private static final Html.Tag ROW = Html.tag("div", ROW_STYLE);
  private static final Html.Tag CHOSEN_ROW = Html.tag("div", ROW_STYLE + ";font-weight:600");
  private static final Html.Tag COUNT =
      Html.tag("span", "float:right;margin-left:8px;" + Styles.MUTED);

  public static Bar of(String label, long count, boolean chosen) {
    return new Bar(CellView.html(CellView.abridge(label, 80)), CellView.text(label), count, chosen);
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
    long percent =
        count == 0 ? 0 : Math.max(1, Math.round(100.0 * count / Math.max(count, longest)));
    return (chosen ? CHOSEN_ROW : ROW)
        .around(
            COUNT.around(Words.number(count)),
            label,
            Html.tag(
                    "div",
                    "clear:both;height:4px;border-radius:2px;width:"
                        + percent
                        + "%;"
                        + (chosen ? Styles.CHOSEN_BAR : Styles.BAR))
                .empty());
  }

  public String line() {
    return (chosen ? "* " : "") + text + "  " + Words.number(count);
  }
}
