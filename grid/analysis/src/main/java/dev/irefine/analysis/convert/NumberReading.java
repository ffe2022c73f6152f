package dev.irefine.analysis.convert;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.json.JsonFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbers such as {@code $1,200.50}, {@code (3,5 kg)} or {@code 12%}. A number with no unit
 * always fits.
 *
 * @param decimal null if it is left open
 * @param unit the one unit or currency to drop, empty for none, or null if it is left open
 */
public record NumberReading(@Nullable DecimalMark decimal, @Nullable String unit)
    implements Reading {

  static NumberReading fromJson(JsonFields json) {
    return new NumberReading(
        json.has("decimal")
            ? json.choice(
                "decimal", List.of(DecimalMark.values()), DecimalMark::symbol, DecimalMark.POINT)
            : null,
        json.has("unit") ? json.text("unit") : null);
  }

  @Override
  public TargetType type() {
    return TargetType.NUMBER;
  }

  @Override
  public @Nullable Number read(String text) {
    WrittenNumber number = WrittenNumber.parse(text);
    if (number == null || !accepts(Unit.of(number))) {
      return null;
    } else if (decimal != null) {
      return number.value(decimal);
    }
    Number value = number.value(DecimalMark.POINT);
    return Objects.equals(value, number.value(DecimalMark.COMMA)) ? value : null;
  }

  @Override
  public String describe() {
    return "numbers"
        + (unit == null || unit.isEmpty() ? "" : " in " + unit)
        + (decimal == null ? "" : " with a decimal " + decimal.word());
  }

  @Override
  public List<List<String>> options() {
    var options = new ArrayList<List<String>>();
    if (decimal != null) {
      options.add(decimal.options());
    }
    if (unit != null) {
      options.add(List.of("--unit", unit));
    }
    return options;
  }

  @Override
  public ObjectNode toJson() {
    return JsonFields.object()
        .put("to", type().word())
        .put("decimal", decimal == null ? null : decimal.symbol())
        .put("unit", unit);
  }

  @Override
  public ReadingEvidence newEvidence() {
    return new NumberEvidence(this);
  }

  boolean accepts(Unit written) {
    return written.equals(Unit.NONE)
        || (unit != null
            && (written.name().equals(unit)
                || written.name().equals(Unit.named(AsciiForms.of(unit)).name())));
  }
}
