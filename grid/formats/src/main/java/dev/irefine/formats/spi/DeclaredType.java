package dev.irefine.formats.spi;

import dev.irefine.model.json.JsonFields;
import dev.irefine.model.text.Numbers;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;

/** A type that a user gives a column, in a check or for an export. */
public enum DeclaredType {
  TEXT("text"),
  INTEGER("a whole number"),
  NUMBER("a number"),
  DATE("a date without a time"),
  TIMESTAMP("a date"),
  BOOLEAN("a boolean");

  private final String noun;

  DeclaredType(String noun) {
    this.noun = noun;
  }

  /** The type that the field {@code type} of a step's JSON names. */
  public static DeclaredType read(JsonFields json) {
    json.required("type");
    return json.choice("type", List.of(values()), DeclaredType::word, TEXT);
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Such as {@code a whole number}. */
  public String noun() {
    return noun;
  }

  /** Whether a cell with data has this type. The number 12.0 is a whole number. */
  public boolean holds(Object cell) {
    return switch (this) {
      case TEXT -> cell instanceof String;
      case INTEGER ->
          cell instanceof Number number && Numbers.compare(number, number.longValue()) == 0;
      case NUMBER -> cell instanceof Number;
      case DATE ->
          cell instanceof OffsetDateTime date
              && date.toInstant().truncatedTo(ChronoUnit.DAYS).equals(date.toInstant());
      case TIMESTAMP -> cell instanceof OffsetDateTime;
      case BOOLEAN -> cell instanceof Boolean;
    };
  }
}
