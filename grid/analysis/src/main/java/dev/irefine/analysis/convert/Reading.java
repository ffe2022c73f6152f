package dev.irefine.analysis.convert;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.json.JsonFields;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the text of a column is read. A reading may leave a choice open, such as the order of day and
 * month. It then reads only the text to which that choice makes no difference.
 */
public sealed interface Reading extends Serializable
    permits NumberReading, DateReading, BooleanReading {

  static Reading fromJson(JsonFields json) {
    json.required("to");
    return switch (json.choice(
        "to", List.of(TargetType.values()), TargetType::word, TargetType.NUMBER)) {
      case NUMBER -> NumberReading.fromJson(json);
      case DATE -> DateReading.fromJson(json);
      case BOOLEAN -> BooleanReading.fromJson(json);
    };
  }

  TargetType type();

  /** The value that the text stands for, or null if the text does not fit. */
  @Nullable Object read(String text);

  /** Such as {@code numbers with a decimal comma, in kg}. */
  String describe();

  /** The options of {@code %convert} that give this reading: each a name and then its values. */
  List<List<String>> options();

  ObjectNode toJson();

  /** Empty evidence, which will make the choices that this reading leaves open. */
  ReadingEvidence newEvidence();
}
