package dev.irefine.analysis.convert;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A type that text can be converted to. */
public enum TargetType {
  NUMBER,
  DATE,
  BOOLEAN;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether the cell already has this type. */
  public boolean holds(@Nullable Object cell) {
    return switch (this) {
      case NUMBER -> cell instanceof Number;
      case DATE -> cell instanceof OffsetDateTime;
      case BOOLEAN -> cell instanceof Boolean;
    };
  }

  /** The reading that leaves every choice to the column. */
  public Reading unspecified() {
    return switch (this) {
      case NUMBER -> new NumberReading(null, null);
      case DATE -> new DateReading(null, null, null, null, /* partial= */ false);
      case BOOLEAN -> new BooleanReading(List.of(), List.of());
    };
  }
}
