package dev.irefine.analysis.chart;

import dev.irefine.analysis.facet.Scale;
import dev.irefine.engine.group.CellKind;
import dev.irefine.engine.group.TypedColumn;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.vector.DictionaryEntries;
import dev.irefine.model.vector.Vector;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Places dates, and text such as 2024-03 or 2024-03-01, in milliseconds since 1970. */
public record DatePositions() implements BlockFunction {
  /** Text with no time of day, or no day, stands for the start of its day or month, in UTC. */
  private static final DateTimeFormatter ISO =
      new DateTimeFormatterBuilder()
          .appendPattern("uuuu-MM[-dd]")
          .optionalStart()
          .appendLiteral('T')
          .append(DateTimeFormatter.ISO_LOCAL_TIME)
          .appendPattern("['Z']")
          .optionalEnd()
          .parseDefaulting(ChronoField.DAY_OF_MONTH, 1)
          .parseDefaulting(ChronoField.HOUR_OF_DAY, 0)
          .toFormatter(Locale.ROOT)
          .withResolverStyle(ResolverStyle.STRICT);

  /** Whether a column has dates, and nothing else that is not blank. */
  public static boolean suit(TypedColumn column) {
    return !column.isNumeric() && column.hasOnly(CellKind.DATE, CellKind.DATE_TEXT);
  }

  /** A number for each date, and null for any other cell, such as the text 2024-02-31. */
  public static ColumnVersion of(Engine engine, ColumnVersion cells) {
    return engine.derive(new DatePositions(), List.of(cells)).get(0);
  }

  @Override
  public List<Vector> compute(Block block) {
    return List.of(DictionaryEntries.map(block.input(0), DatePositions::position));
  }

  private static @Nullable Object position(@Nullable Object cell) {
    try {
      Object date =
          CellKind.of(cell) == CellKind.DATE_TEXT
              ? LocalDateTime.parse(Cells.label(cell).replace(' ', 'T'), ISO)
                  .atOffset(ZoneOffset.UTC)
              : cell;
      return date instanceof OffsetDateTime ? Scale.DATES.position(date) : null;
    } catch (DateTimeParseException noSuchDay) {
      return null;
    }
  }
}
