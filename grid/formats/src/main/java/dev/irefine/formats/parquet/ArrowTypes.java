package dev.irefine.formats.parquet;

import dev.irefine.formats.error.FileLimits;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.Json;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.arrow.flatbuf.Field;
import org.apache.arrow.flatbuf.Message;
import org.apache.arrow.flatbuf.Schema;
import org.apache.arrow.flatbuf.Type;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.hadoop.metadata.FileMetaData;
import org.apache.parquet.schema.PrimitiveType;

/**
 * Reads durations and periods, for which Parquet has no type. Arrow, pandas and Polars store them
 * as plain integers, and record the unit in an Arrow schema in the file's footer.
 */
final class ArrowTypes {
  private static final int CONTINUATION = -1;
  private static final List<ChronoUnit> UNITS =
      List.of(ChronoUnit.SECONDS, ChronoUnit.MILLIS, ChronoUnit.MICROS, ChronoUnit.NANOS);

  /** Keyed by identity, since columns in different groups may be equal. */
  private final IdentityHashMap<PrimitiveType, Field> fields = new IdentityHashMap<>();

  ArrowTypes(FileMetaData fileMetadata) {
    String encoded = fileMetadata.getKeyValueMetaData().get("ARROW:schema");
    List<Field> leaves = encoded == null ? List.of() : leaves(encoded);
    List<ColumnDescriptor> columns = fileMetadata.getSchema().getColumns();
    // A program that rewrites a file may copy a schema that no longer describes it.
    if (leaves.size() == columns.size()) {
      for (int i = 0; i < columns.size(); i++) {
        fields.put(columns.get(i).getPrimitiveType(), leaves.get(i));
      }
    }
  }

  /**
   * The conversion for an integer column that holds durations or periods. Empty for any other
   * column.
   */
  Optional<LongFunction<Object>> conversion(PrimitiveType column) {
    Field field = fields.get(column);
    if (field == null) {
      return Optional.empty();
    } else if (field.typeType() == Type.Duration) {
      var type = new org.apache.arrow.flatbuf.Duration();
      field.type(type);
      ChronoUnit unit = UNITS.get(type.unit());
      return Optional.of(count -> Duration.of(count, unit).toString());
    }
    var metadata = new HashMap<String, String>();
    for (int i = 0; i < field.customMetadataLength(); i++) {
      metadata.put(field.customMetadata(i).key(), field.customMetadata(i).value());
    }
    return "pandas.period".equals(metadata.get("ARROW:extension:name"))
        ? Optional.of(period(field.name(), metadata))
        : Optional.empty();
  }

  /** Formats periods as pandas does. A period is stored as a count from 1970. */
  private static LongFunction<Object> period(String column, Map<String, String> metadata) {
    String settings = metadata.getOrDefault("ARROW:extension:metadata", "{}");
    String frequency = Json.parseAll(settings).get(0).path("freq").asText();
    return switch (frequency.replaceFirst("^([AYQ])-[A-Z]{3}$", "$1")) {
      case "A", "Y" -> count -> Long.toString(1970 + count);
      case "Q" -> count -> (1970 + Math.floorDiv(count, 4)) + "Q" + (Math.floorMod(count, 4) + 1);
      case "M" -> count -> YearMonth.of(1970, 1).plusMonths(count).toString();
      case "W-SUN" -> count -> day(7 * count - 10) + "/" + day(7 * count - 4);
      case "D" -> ArrowTypes::day;
      case "H", "h" -> count -> moment(count, ChronoUnit.HOURS);
      case "T", "min" -> count -> moment(count, ChronoUnit.MINUTES);
      case "S", "s" -> count -> moment(count, ChronoUnit.SECONDS);
      default ->
          throw new Refusal(
              "load",
              "\"%s\" has periods of the frequency %s, which is not supported. Write them as text, with astype(str)."
                  .formatted(column, frequency));
    };
  }

  private static String day(long count) {
    return LocalDate.ofEpochDay(count).toString();
  }

  private static Object moment(long count, ChronoUnit unit) {
    return Instant.EPOCH.plus(count, unit).atOffset(ZoneOffset.UTC);
  }

  /**
   * The leaf fields, in the order of Parquet's columns. The Arrow message comes after an optional
   * continuation marker and its length.
   */
  private static List<Field> leaves(String encoded) {
    ByteBuffer bytes =
        ByteBuffer.wrap(Base64.getDecoder().decode(encoded)).order(ByteOrder.LITTLE_ENDIAN);
    bytes.position(bytes.getInt(0) == CONTINUATION ? 2 * Integer.BYTES : Integer.BYTES);
    var schema = new Schema();
    Message.getRootAsMessage(bytes).header(schema);
    return IntStream.range(0, schema.fieldsLength())
        .mapToObj(schema::fields)
        .flatMap(field -> leaves(field, 0))
        .toList();
  }

  private static Stream<Field> leaves(Field field, int depth) {
    return field.childrenLength() == 0 || depth > FileLimits.NESTING
        ? Stream.of(field)
        : IntStream.range(0, field.childrenLength())
            .mapToObj(field::children)
            .flatMap(child -> leaves(child, depth + 1));
  }
}
