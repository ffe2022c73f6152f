package dev.irefine.formats.parquet;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.ZoneOffset.UTC;

import dev.irefine.formats.error.FileLimits;
import dev.irefine.model.text.Utf8;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Period;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.JulianFields;
import java.util.HexFormat;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.Converter;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DateLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.Float16LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntervalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.UUIDLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;

/**
 * Converts the values of one column to cells, according to their logical type, without losing data.
 */
record LogicalTypes(
    String column, ArrowTypes arrow, CalendarRebase calendars, Consumer<String> warnings) {
  Converter converter(PrimitiveType type, Consumer<Object> out) {
    return switch (type.getPrimitiveTypeName()) {
      case BOOLEAN, FLOAT, DOUBLE -> new ScalarConverter.Plain(out);
      case INT32, INT64 -> new ScalarConverter.Integers(ofIntegers(type), out);
      case INT96 -> new ScalarConverter.Bytes(this::int96, out);
      case BINARY, FIXED_LEN_BYTE_ARRAY -> new ScalarConverter.Bytes(ofBytes(type), out);
    };
  }

  /**
   * Refuses a value that cannot fit in a cell. A Java character takes at most three bytes of UTF-8.
   */
  static void requireFitsCell(long bytes, String column) {
    if (bytes > 3L * FileLimits.CELL_CHARACTERS) {
      throw FileLimits.cellTooLong("in \"" + column + "\"");
    }
  }

  private LongFunction<Object> ofIntegers(PrimitiveType type) {
    LogicalTypeAnnotation logical = type.getLogicalTypeAnnotation();
    if (logical instanceof DecimalLogicalTypeAnnotation decimal) {
      return unscaled -> number(BigDecimal.valueOf(unscaled, decimal.getScale()));
    } else if (logical instanceof DateLogicalTypeAnnotation) {
      return days -> calendars.date(days).atOffset(UTC);
    } else if (logical instanceof TimestampLogicalTypeAnnotation timestamp) {
      ChronoUnit unit = ChronoUnit.valueOf(timestamp.getUnit().name());
      return timestamp.isAdjustedToUTC()
          ? ticks -> calendars.timestamp(Instant.EPOCH.plus(ticks, unit)).atOffset(UTC)
          : ticks -> Instant.EPOCH.plus(ticks, unit).atOffset(UTC);
    } else if (logical instanceof TimeLogicalTypeAnnotation time) {
      ChronoUnit unit = ChronoUnit.valueOf(time.getUnit().name());
      return ticks -> formatTime(Duration.of(ticks, unit));
    } else if (logical instanceof IntLogicalTypeAnnotation whole && !whole.isSigned()) {
      return whole.getBitWidth() < Long.SIZE ? bits -> bits & 0xFFFF_FFFFL : this::unsigned;
    }
    return arrow.conversion(type).orElse(whole -> whole);
  }

  private Function<Binary, Object> ofBytes(PrimitiveType type) {
    LogicalTypeAnnotation logical = type.getLogicalTypeAnnotation();
    if (logical instanceof DecimalLogicalTypeAnnotation decimal) {
      return bytes -> number(new BigDecimal(new BigInteger(bytes.getBytes()), decimal.getScale()));
    } else if (logical instanceof UUIDLogicalTypeAnnotation) {
      return LogicalTypes::uuid;
    } else if (logical instanceof Float16LogicalTypeAnnotation) {
      return bytes -> Double.valueOf(type.stringifier().stringify(bytes));
    }
    return logical instanceof IntervalLogicalTypeAnnotation ? LogicalTypes::interval : this::text;
  }

  private Object unsigned(long bits) {
    return bits >= 0 ? bits : number(new BigDecimal(Long.toUnsignedString(bits)));
  }

  Object number(BigDecimal exact) {
    if (exact.scale() == 0 && exact.unscaledValue().bitLength() < Long.SIZE) {
      return exact.longValue();
    }
    double near = exact.doubleValue();
    if (exact.scale() > 0
        && Double.isFinite(near)
        && BigDecimal.valueOf(near).compareTo(exact) == 0) {
      return near;
    }
    warnings.accept(
        "\""
            + column
            + "\" has numbers of more digits than a cell holds. Those were read as text.");
    return exact.toPlainString();
  }

  /** Reads bytes as text if they are UTF-8, since Hive and Impala do not annotate their strings. */
  Object text(Binary binary) {
    requireFitsCell(binary.length(), column);
    byte[] bytes = binary.getBytesUnsafe();
    if (Utf8.isValid(bytes)) {
      return new String(bytes, UTF_8);
    }
    warnings.accept(
        "\"" + column + "\" has bytes that are not text. They are shown in hexadecimal, after 0x.");
    return "0x" + HexFormat.of().formatHex(bytes);
  }

  /** Formats a time of day. PostgreSQL and DuckDB allow 24:00:00. */
  static String formatTime(Duration time) {
    return time.toDays() == 1
        ? "24:00:00"
        : DateTimeFormatter.ISO_LOCAL_TIME.format(LocalTime.MIN.plus(time));
  }

  /**
   * Reads an INT96 timestamp from Impala or Spark: the nanoseconds of the day, then a Julian day
   * number.
   */
  private Object int96(Binary binary) {
    ByteBuffer bytes = binary.toByteBuffer().order(LITTLE_ENDIAN);
    long nanoseconds = bytes.getLong();
    LocalDate day = LocalDate.EPOCH.with(JulianFields.JULIAN_DAY, bytes.getInt());
    return calendars.int96(day.atStartOfDay().plusNanos(nanoseconds).toInstant(UTC)).atOffset(UTC);
  }

  private static Object uuid(Binary binary) {
    ByteBuffer bytes = binary.toByteBuffer().order(BIG_ENDIAN);
    return new UUID(bytes.getLong(), bytes.getLong()).toString();
  }

  /** Formats an interval in ISO 8601, such as {@code P14M3DT2H}. */
  private static Object interval(Binary binary) {
    ByteBuffer bytes = binary.toByteBuffer().order(LITTLE_ENDIAN);
    Period days = Period.of(0, bytes.getInt(), bytes.getInt());
    Duration time = Duration.ofMillis(Integer.toUnsignedLong(bytes.getInt()));
    return days + (time.isZero() ? "" : time.toString().substring(1));
  }
}
