package dev.irefine.magics.view.profile;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.profile.CellType;
import dev.irefine.analysis.profile.ColumnProfile;
import dev.irefine.analysis.profile.ColumnSummary;
import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Listing;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.Styles;
import dev.irefine.magics.view.chart.Bar;
import dev.irefine.magics.view.chart.HistogramChart;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The view of {@code %describe}. Each column gets one row, so a wide table only makes it longer.
 */
public final class ProfilesView {
  private static final int OPEN = 30;
  private static final List<String> HEADINGS =
      List.of("column", "types", "blank", "errors", "distinct", "values");
  private static final String CHART = "width:240px;font-size:12px";
  private static final String LIST = "min-width:110px;font-size:12px";

  private ProfilesView() {}

  public static Display of(
      List<ColumnProfile> profiles, long matching, long total, Message message) {
    ObjectNode json = JsonFields.object().put("matching", matching).put("total", total);
    json.putArray("columns").addAll(profiles.stream().map(ProfileJson::of).toList());
    List<ColumnProfile> open = profiles.subList(0, Math.min(OPEN, profiles.size()));
    List<ColumnProfile> folded = profiles.subList(open.size(), profiles.size());
    Html more =
        folded.isEmpty()
            ? Html.EMPTY
            : Html.tag("details")
                .around(
                    Html.tag("summary", Styles.MUTED + ";cursor:pointer")
                        .around(Words.count(folded.size(), "more column")),
                    table(folded));
    String text =
        new Listing(HEADINGS, profiles.stream().flatMap(ProfilesView::lines).toList()).text();
    return message.above("describe", json, Html.join(table(open), more), text);
  }

  private static Html table(List<ColumnProfile> profiles) {
    List<String> names = Stream.concat(HEADINGS.stream(), Stream.of("rarest", "patterns")).toList();
    List<Html> headings =
        IntStream.range(0, names.size())
            .mapToObj(
                i ->
                    Html.tag("th", i >= 2 && i <= 4 ? Styles.NUMBER_CELL : Styles.CELL)
                        .around(names.get(i)))
            .toList();
    return Listing.table(headings, profiles.stream().map(ProfilesView::row).toList());
  }

  private static List<Html> row(ColumnProfile profile) {
    ColumnSummary summary = profile.summary();
    var words = new ProfileText(profile);
    var types = new ArrayList<Html>();
    words.types().forEach(type -> types.add(Html.tag("div").around(type)));
    types.add(muted(words.remark()));
    types.add(muted(words.averages()));
    Html chart =
        profile
            .chart()
            .map(
                numbers ->
                    HistogramChart.draw(numbers.histogram(), numbers.scale(), middle -> false))
            .orElseGet(() -> bars(summary.frequent(), summary));
    Html patterns = bars(profile.patterns().frequent(), summary);
    return List.of(
        Html.tag("td", Styles.CELL + ";font-weight:600").around(CellView.html(profile.column())),
        Html.tag("td", Styles.CELL).around(types),
        figure(summary.rows(CellType.BLANK), ""),
        figure(summary.rows(CellType.ERROR), Styles.ERROR),
        figure(summary.distinct(), ""),
        cell(CHART, chart),
        cell(LIST, bars(words.rarest(), summary)),
        cell(LIST, Html.join(patterns, muted(words.morePatterns()))));
  }

  private static Html cell(String style, Html content) {
    return Html.tag("td", Styles.CELL).around(Html.tag("div", style).around(content));
  }

  private static Html muted(Optional<String> line) {
    return line.map(Html.tag("div", Styles.MUTED)::around).orElse(Html.EMPTY);
  }

  private static Html figure(long count, String style) {
    return Html.tag("td", Styles.NUMBER_CELL + ";" + (count == 0 ? Styles.MUTED : style))
        .around(Words.number(count));
  }

  /** Bars are scaled to all rows with data, so values that rarely repeat get short bars. */
  private static Html bars(List<ColumnSummary.Frequent> values, ColumnSummary summary) {
    return Html.join(
        ProfileText.first(values).stream()
            .map(
                value ->
                    new Bar(
                            CellView.html(ProfileText.abridged(value.cell())),
                            "",
                            value.count(),
                            false)
                        .html(summary.rowsWithData()))
            .toList());
  }

  private static Stream<List<String>> lines(ColumnProfile profile) {
    ColumnSummary summary = profile.summary();
    var words = new ProfileText(profile);
    List<String> first =
        List.of(
            CellView.text(profile.column()),
            String.join(", ", words.types())
                + words.remark().map(remark -> " (" + remark + ")").orElse(""),
            Words.number(summary.rows(CellType.BLANK)),
            Words.number(summary.rows(CellType.ERROR)),
            Words.number(summary.distinct()),
            words.values());
    return Stream.concat(
        Stream.of(first), words.details().stream().map(line -> List.of("", "", "", "", "", line)));
  }
}
