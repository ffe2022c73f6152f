package dev.irefine.magics.view.profile;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Axis;
import dev.irefine.analysis.facet.Scale;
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
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The view of {@code %describe}. Each column gets one row, so a wide table only makes it longer.
 */
public final class ProfilesView {
  private static final int OPEN = 30;
  private static final int BARS = 3;
  private static final List<String> HEADINGS =
      List.of("column", "types", "blank", "errors", "distinct", "values");
  private static final String CHART = "width:260px;font-size:12px";

  private ProfilesView() {}

  public static Display of(
      List<ColumnProfile> profiles, long matching, long total, Message message) {
    ObjectNode json = JsonFields.object().put("matching", matching).put("total", total);
    json.putArray("columns").addAll(profiles.stream().map(ProfilesView::json).toList());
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
    String text = new Listing(HEADINGS, profiles.stream().map(ProfilesView::words).toList()).text();
    return message.above("describe", json, Html.join(table(open), more), text);
  }

  private static ObjectNode json(ColumnProfile profile) {
    ColumnSummary summary = profile.summary();
    ObjectNode json = JsonFields.object().put("name", profile.column());
    ObjectNode types = json.putObject("types");
    dataTypes(summary).forEach(type -> types.put(name(type), summary.rows(type)));
    json.put("blank", summary.rows(CellType.BLANK)).put("error", summary.rows(CellType.ERROR));
    json.put("distinct", summary.distinct()).put("numerals", summary.numerals());
    ArrayNode top = json.putArray("top");
    summary
        .frequent()
        .forEach(
            value ->
                top.addObject()
                    .put("count", value.count())
                    .set("value", CellJson.write(value.cell())));
    profile.chart().ifPresent(chart -> json.set("histogram", json(chart)));
    return json;
  }

  private static ObjectNode json(ColumnProfile.Chart chart) {
    Axis axis = chart.histogram().axis();
    ObjectNode json =
        JsonFields.object().put("type", chart.scale() == Scale.DATES ? "date" : "number");
    json.put("least", chart.extent().least()).put("most", chart.extent().most());
    json.put("min", axis.min()).put("max", axis.max()).put("step", axis.step());
    chart.histogram().bins().forEach(json.putArray("bins")::add);
    return json;
  }

  private static Html table(List<ColumnProfile> profiles) {
    List<Html> headings =
        IntStream.range(0, HEADINGS.size())
            .mapToObj(
                i ->
                    Html.tag("th", i >= 2 && i <= 4 ? Styles.NUMBER_CELL : Styles.CELL)
                        .around(HEADINGS.get(i)))
            .toList();
    return Listing.table(headings, profiles.stream().map(ProfilesView::row).toList());
  }

  private static List<Html> row(ColumnProfile profile) {
    ColumnSummary summary = profile.summary();
    var types = new ArrayList<Html>();
    types(summary).forEach(type -> types.add(Html.tag("div").around(type)));
    remark(profile).ifPresent(remark -> types.add(Html.tag("div", Styles.MUTED).around(remark)));
    Html chart =
        profile
            .chart()
            .map(
                numbers ->
                    HistogramChart.draw(numbers.histogram(), numbers.scale(), middle -> false))
            .orElseGet(() -> bars(summary));
    return List.of(
        Html.tag("td", Styles.CELL + ";font-weight:600").around(CellView.html(profile.column())),
        Html.tag("td", Styles.CELL).around(types),
        figure(summary.rows(CellType.BLANK), ""),
        figure(summary.rows(CellType.ERROR), Styles.ERROR),
        figure(summary.distinct(), ""),
        Html.tag("td", Styles.CELL).around(Html.tag("div", CHART).around(chart)));
  }

  private static Html figure(long count, String style) {
    return Html.tag("td", Styles.NUMBER_CELL + ";" + (count == 0 ? Styles.MUTED : style))
        .around(Words.number(count));
  }

  /** Bars are scaled to all rows with data, so values that rarely repeat get short bars. */
  private static Html bars(ColumnSummary summary) {
    return Html.join(
        summary.frequent().stream()
            .limit(BARS)
            .map(
                value ->
                    new Bar(CellView.html(abridged(value.cell())), "", value.count(), false)
                        .html(summary.rowsWithData()))
            .toList());
  }

  private static Object abridged(Object cell) {
    return cell instanceof String text ? CellView.abridge(text, 32) : cell;
  }

  private static List<String> words(ColumnProfile profile) {
    ColumnSummary summary = profile.summary();
    String chart =
        profile
            .chart()
            .map(numbers -> HistogramChart.sparkline(numbers.histogram(), numbers.scale()))
            .orElseGet(
                () ->
                    summary.frequent().stream()
                        .limit(BARS)
                        .map(
                            value ->
                                '"'
                                    + CellView.text(abridged(value.cell()))
                                    + "\" ×"
                                    + Words.number(value.count()))
                        .collect(joining(", ")));
    return List.of(
        CellView.text(profile.column()),
        String.join(", ", types(summary))
            + remark(profile).map(remark -> " (" + remark + ")").orElse(""),
        Words.number(summary.rows(CellType.BLANK)),
        Words.number(summary.rows(CellType.ERROR)),
        Words.number(summary.distinct()),
        chart);
  }

  /** The column's types, with their counts if there is more than one type. */
  private static List<String> types(ColumnSummary summary) {
    List<CellType> types = dataTypes(summary);
    return types.stream()
        .map(type -> name(type) + (types.size() == 1 ? "" : " " + Words.number(summary.rows(type))))
        .toList();
  }

  /** The range of the histogram, or else a remark if most of the text could be read as numbers. */
  private static Optional<String> remark(ColumnProfile profile) {
    ColumnSummary summary = profile.summary();
    return profile
        .chart()
        .map(
            chart ->
                chart.scale().label(chart.extent().least())
                    + " to "
                    + chart.scale().label(chart.extent().most()))
        .or(
            () ->
                Optional.of(Words.number(summary.numerals()) + " could be numbers")
                    .filter(remark -> 2 * summary.numerals() > summary.rowsWithData()));
  }

  private static List<CellType> dataTypes(ColumnSummary summary) {
    return summary.types().keySet().stream().filter(CellType::isData).toList();
  }

  private static String name(CellType type) {
    return type.name().toLowerCase(Locale.ROOT);
  }
}
