package dev.irefine.magics.view.profile;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Axis;
import dev.irefine.analysis.facet.Scale;
import dev.irefine.analysis.profile.CellType;
import dev.irefine.analysis.profile.ColumnProfile;
import dev.irefine.analysis.profile.ColumnSummary;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.json.JsonFields;
import java.util.List;

/** One column of the JSON output of {@code %describe}. */
final class ProfileJson {
  private ProfileJson() {}

  static ObjectNode of(ColumnProfile profile) {
    ColumnSummary summary = profile.summary();
    ObjectNode json = JsonFields.object().put("name", profile.column());
    ObjectNode types = json.putObject("types");
    summary.dataTypes().forEach(type -> types.put(type.word(), summary.rows(type)));
    json.put("blank", summary.rows(CellType.BLANK)).put("error", summary.rows(CellType.ERROR));
    json.put("distinct", summary.distinct()).put("numerals", summary.numerals());
    json.putArray("top").addAll(counted(summary.frequent()));
    json.putArray("rarest").addAll(counted(summary.rarest()));
    json.putArray("patterns").addAll(counted(profile.patterns().frequent()));
    json.put("distinctPatterns", profile.patterns().distinct());
    profile
        .chart()
        .ifPresent(
            chart ->
                json.put("mean", chart.extent().mean())
                    .put("median", chart.median())
                    .set("histogram", histogram(chart)));
    return json;
  }

  private static List<ObjectNode> counted(List<ColumnSummary.Frequent> values) {
    return values.stream()
        .<ObjectNode>map(
            value ->
                JsonFields.object()
                    .put("count", value.count())
                    .set("value", CellJson.write(value.cell())))
        .toList();
  }

  private static ObjectNode histogram(ColumnProfile.Chart chart) {
    Axis axis = chart.histogram().axis();
    ObjectNode json =
        JsonFields.object().put("type", chart.scale() == Scale.DATES ? "date" : "number");
    json.put("least", chart.extent().least()).put("most", chart.extent().most());
    json.put("min", axis.min()).put("max", axis.max()).put("step", axis.step());
    chart.histogram().bins().forEach(json.putArray("bins")::add);
    return json;
  }
}
