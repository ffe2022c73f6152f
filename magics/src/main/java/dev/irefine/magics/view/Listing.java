package dev.irefine.magics.view;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A table of plain strings with headings, rendered as HTML or as aligned text. */
public record Listing(List<String> headings, List<List<String>> rows) {
  /** One long cell should not push every other row apart. */
  private static final int MAX_PADDED = 40;

  public Html html() {
    return table(
        headings.stream().map(heading -> heading(Html.text(heading))).toList(),
        rows.stream()
            .map(row -> row.stream().map(Html.tag("td", Styles.CELL)::around).toList())
            .toList());
  }

  public String text() {
    List<List<String>> all = Stream.concat(Stream.of(headings), rows.stream()).toList();
    int[] widths =
        IntStream.range(0, headings.size())
            .map(
                column ->
                    Math.min(
                        MAX_PADDED,
                        all.stream().mapToInt(row -> row.get(column).length()).max().orElse(0)))
            .toArray();
    return all.stream()
        .map(
            row ->
                IntStream.range(0, widths.length)
                    .mapToObj(i -> StringUtils.rightPad(row.get(i), widths[i]))
                    .collect(joining("  "))
                    .stripTrailing())
        .filter(line -> !line.isEmpty())
        .collect(joining("\n"));
  }

  public static Html heading(Html content) {
    return Html.tag("th", Styles.CELL + ";white-space:nowrap").around(content);
  }

  /** A table of ready-made cells that scrolls sideways rather than widening the page. */
  public static Html table(List<Html> headings, List<List<Html>> rows) {
    return Html.tag("div", "overflow-x:auto")
        .around(
            Html.tag("table", Styles.TABLE)
                .around(
                    Html.tag("thead").around(Html.tag("tr").around(headings)),
                    Html.tag("tbody").around(rows.stream().map(Html.tag("tr")::around).toList())));
  }
}
