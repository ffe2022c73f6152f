package dev.irefine.analysis.facet;

import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** What a range facet measures: numbers, or dates in milliseconds since 1970. */
public enum Scale {
  NUMBERS("range", "Numeric"),
  DATES("timerange", "Time");

  private final String type;
  private final String noun;

  Scale(String type, String noun) {
    this.type = type;
    this.noun = noun;
  }

  /** OpenRefine's name for a facet on this scale. */
  String type() {
    return type;
  }

  /** As in OpenRefine's fields {@code selectNumeric} and {@code selectNonTime}. */
  String noun() {
    return noun;
  }

  /** Where a cell lies, or NaN if it is not on this scale. */
  public double position(@Nullable Object cell) {
    if (this == DATES) {
      return cell instanceof OffsetDateTime date
          ? date.toEpochSecond() * 1000.0 + date.get(ChronoField.MILLI_OF_SECOND)
          : Double.NaN;
    }
    return cell instanceof Number number && Double.isFinite(number.doubleValue())
        ? number.doubleValue()
        : Double.NaN;
  }

  /** Visits the position of a cell, or of each element of an array, that is on this scale. */
  void forEachPosition(@Nullable Object value, DoubleConsumer visitor) {
    if (value instanceof List<?> array) {
      array.forEach(element -> forEachPosition(element, visitor));
    } else if (!Double.isNaN(position(value))) {
      visitor.accept(position(value));
    }
  }

  /** An infinite number or NaN is an error, as in OpenRefine. */
  Kind kind(@Nullable Object cell) {
    if (!Double.isNaN(position(cell))) {
      return Kind.ON_SCALE;
    } else if (cell instanceof CellError || (this == NUMBERS && cell instanceof Number)) {
      return Kind.ERROR;
    }
    return Cells.isBlank(cell) ? Kind.BLANK : Kind.OFF_SCALE;
  }

  /** A position as users write it. */
  public String label(double position) {
    if (this == DATES) {
      return Instant.ofEpochMilli((long) position).toString().replace("T00:00:00Z", "");
    }
    var number = BigDecimal.valueOf(position).round(new MathContext(15)).stripTrailingZeros();
    return Math.abs(number.scale()) > 20 ? number.toString() : number.toPlainString();
  }

  /** The four parts of a range facet. */
  public enum Kind {
    ON_SCALE,
    OFF_SCALE,
    BLANK,
    ERROR
  }
}
