package dev.irefine.analysis.duplicates;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.json.JsonFields;
import java.util.List;

/** Reads and writes a {@link MatchModel} as a step stores it. */
public final class ModelJson {
  private ModelJson() {}

  public static ObjectNode write(MatchModel model) {
    ObjectNode json = JsonFields.object().put("duplicatesPerRow", model.duplicatesPerRow());
    json.putArray("columns").addAll(model.columns().stream().map(ModelJson::write).toList());
    return json;
  }

  public static MatchModel read(JsonFields json) {
    double duplicatesPerRow = json.number("duplicatesPerRow", 0);
    if (!(duplicatesPerRow > 0 && Double.isFinite(duplicatesPerRow))) {
      throw json.wrong("duplicatesPerRow", "a number above 0");
    }
    List<JsonFields> columns = json.objects("columns");
    if (columns.isEmpty() || columns.size() > Training.MAX_COLUMNS) {
      throw json.wrong("columns", "a list of 1 to " + Training.MAX_COLUMNS + " columns");
    }
    List<String> names = columns.stream().map(column -> column.text("columnName")).toList();
    return new MatchModel(
        duplicatesPerRow, columns.stream().map(column -> readColumn(column, names)).toList());
  }

  private static ObjectNode write(ColumnModel model) {
    ObjectNode json = JsonFields.object().put("columnName", model.column().name());
    json.set("parts", JsonFields.array(model.column().parts()));
    json.put("prose", model.column().isProse())
        .put("filled", model.filled())
        .put("rareCoincidence", model.rareCoincidence());
    ObjectNode m = json.putObject("m");
    ObjectNode u = json.putObject("u");
    for (MatchLevel agreement : MatchLevel.WEIGHED) {
      m.put(agreement.keyword(), model.m().get(agreement.rank()));
      u.put(agreement.keyword(), model.u().get(agreement.rank()));
    }
    ArrayNode dependences = json.putArray("dependences");
    for (ColumnModel.Dependence dependence : model.dependences()) {
      dependences
          .addObject()
          .put("agreement", dependence.agreement().keyword())
          .put("on", dependence.on())
          .put("given", dependence.given().keyword())
          .put("common", dependence.isCommon())
          .put("u", dependence.u());
    }
    return json;
  }

  private static ColumnModel readColumn(JsonFields json, List<String> names) {
    return new ColumnModel(
        new ComparedColumn(json.text("columnName"), json.texts("parts"), json.flag("prose")),
        probability(json, "filled"),
        probability(json, "rareCoincidence"),
        probabilities(json.fields("m")),
        probabilities(json.fields("u")),
        json.objects("dependences").stream().map(one -> readDependence(one, names)).toList());
  }

  private static ColumnModel.Dependence readDependence(JsonFields json, List<String> names) {
    if (!names.contains(json.text("on"))) {
      throw json.wrong("on", "one of the model's columns");
    }
    return new ColumnModel.Dependence(
        agreement(json, "agreement"),
        json.text("on"),
        agreement(json, "given"),
        json.flag("common"),
        probability(json, "u"));
  }

  private static MatchLevel agreement(JsonFields json, String field) {
    json.required(field);
    return json.choice(field, MatchLevel.ALIKE, MatchLevel::keyword, MatchLevel.SAME);
  }

  private static List<Double> probabilities(JsonFields json) {
    return MatchLevel.WEIGHED.stream()
        .map(agreement -> probability(json, agreement.keyword()))
        .toList();
  }

  private static double probability(JsonFields json, String field) {
    json.required(field);
    double value = json.number(field, 0);
    if (!(value > 0 && value <= 1)) {
      throw json.wrong(field, "a number above 0 and at most 1");
    }
    return value;
  }
}
