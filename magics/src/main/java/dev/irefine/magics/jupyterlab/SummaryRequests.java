package dev.irefine.magics.jupyterlab;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Scale;
import dev.irefine.analysis.profile.CellType;
import dev.irefine.analysis.profile.SampledProfile;
import dev.irefine.magics.view.CellView;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.text.Numbers;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Answers a request for what the workbench shows under the names of some columns: their blanks and
 * errors among the selected rows, and a histogram or the most frequent values.
 */
final class SummaryRequests {
  private static final int BARS = 16;
  private static final int LABEL_CHARACTERS = 60;

  private SummaryRequests() {}

  static ObjectNode of(JsonFields request, DryRun dryRun) {
    ShownTable shown = ShownTable.of(request, dryRun);
    List<String> names = request.texts("columns").stream().filter(shown.grid()::has).toList();
    List<SampledProfile> samples =
        SampledProfile.of(shown.matching(), names.stream().map(shown.grid()::cells).toList());
    ObjectNode json = JsonFields.object();
    ArrayNode summaries = json.putArray("summaries");
    for (int i = 0; i < names.size(); i++) {
      summaries.add(
          summary(samples.get(i))
              .put("column", names.get(i))
              .put("sampled", shown.matching().count() > SampledProfile.ROWS));
    }
    return json;
  }

  private static ObjectNode summary(SampledProfile sample) {
    CellType type = sample.type();
    ObjectNode json =
        JsonFields.object()
            .put("type", type.name().toLowerCase(Locale.ROOT))
            .put("blank", sample.blank())
            .put("error", sample.error())
            .put("distinct", sample.values().size());
    Scale scale = type == CellType.DATE ? Scale.DATES : Scale.NUMBERS;
    NavigableMap<Double, Long> positions = positions(sample, scale);
    long rows = sample.values().values().stream().mapToLong(Long::longValue).sum();
    long onScale = positions.values().stream().mapToLong(Long::longValue).sum();
    boolean isMeasure = type == CellType.TEXT ? positions.size() > BARS : positions.size() > 1;
    if (isMeasure && 2 * onScale > rows) {
      addHistogram(json, positions, scale);
    } else {
      addFrequent(json, sample);
    }
    return json;
  }

  /** Text that reads as a number counts as one, since a CSV file holds its numbers as text. */
  private static NavigableMap<Double, Long> positions(SampledProfile sample, Scale scale) {
    var positions = new TreeMap<Double, Long>();
    sample
        .values()
        .forEach(
            (value, count) -> {
              double position =
                  scale.position(value instanceof String text ? Numbers.parse(text) : value);
              if (!Double.isNaN(position)) {
                positions.merge(position + 0.0, count, Long::sum);
              }
            });
    return positions;
  }

  private static void addHistogram(
      ObjectNode json, NavigableMap<Double, Long> positions, Scale scale) {
    double least = positions.firstKey();
    double most = positions.lastKey();
    var bins = new long[BARS];
    // Halve both ends, so that their distance cannot overflow.
    positions.forEach(
        (position, count) -> {
          double fraction = (position / 2 - least / 2) / (most / 2 - least / 2);
          bins[Math.min(BARS - 1, (int) (fraction * BARS))] += count;
        });
    json.putArray("range").add(scale.label(least)).add(scale.label(most));
    ArrayNode bars = json.putArray("bars");
    for (long count : bins) {
      bars.addObject().put("count", count);
    }
  }

  private static void addFrequent(ObjectNode json, SampledProfile sample) {
    ArrayNode bars = json.putArray("bars");
    sample.values().entrySet().stream()
        .sorted(
            Map.Entry.<Object, Long>comparingByValue(Comparator.reverseOrder())
                .thenComparing(value -> Cells.label(value.getKey())))
        .limit(BARS)
        .forEach(
            value ->
                bars.addObject()
                    .put("label", CellView.abridge(CellView.text(value.getKey()), LABEL_CHARACTERS))
                    .put("count", value.getValue()));
  }
}
