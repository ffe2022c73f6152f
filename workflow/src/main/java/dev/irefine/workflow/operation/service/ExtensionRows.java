package dev.irefine.workflow.operation.service;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.engine.rows.RowExploder;
import dev.irefine.engine.rows.RowFunction;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.Json;
import dev.irefine.model.recon.Candidate;
import dev.irefine.model.recon.JudgmentDetails;
import dev.irefine.model.recon.Recon;
import dev.irefine.model.recon.ServiceIdentity;
import dev.irefine.model.text.Numbers;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Turns an answer of {@link ExtensionService} into rows of cells: as many as the property with the
 * most values needs. A failure is one row of errors.
 *
 * @param width the number of properties
 */
record ExtensionRows(ServiceIdentity authority, int width) implements RowFunction {

  /** The rows that {@link #apply} made. */
  private static List<?> rowsOf(@Nullable Object cell) {
    return cell instanceof List<?> rows ? rows : List.of();
  }

  @Override
  public @Nullable Object apply(List<@Nullable Object> cells) {
    Object answer = cells.get(0);
    if (!(answer instanceof String text)) {
      return answer == null ? null : List.of(Collections.nCopies(width, answer));
    }
    JsonNode properties = Json.parse(text);
    if (properties.size() != width) {
      throw new Refusal(
          "extend the data", "a saved answer is for other properties. Run the step again.");
    }
    int height =
        properties
            .valueStream()
            .mapToInt(property -> property.path("values").size())
            .max()
            .orElse(0);
    return IntStream.range(0, height)
        .mapToObj(
            row ->
                properties
                    .valueStream()
                    .map(property -> cell(property, property.path("values").path(row)))
                    .toList())
        .toList();
  }

  private @Nullable Object cell(JsonNode property, JsonNode value) {
    if (value.hasNonNull("id")) {
      return entity(property.path("service").asText(""), value);
    } else if (value.hasNonNull("str")) {
      return value.get("str").isValueNode()
          ? value.get("str").asText()
          : value.get("str").toString();
    } else if (value.hasNonNull("float")) {
      Number number = number(value.get("float"));
      return number == null ? unreadable(value) : (Object) number.doubleValue();
    } else if (value.hasNonNull("int")) {
      return number(value.get("int")) instanceof Long whole ? whole : unreadable(value);
    } else if (value.path("bool").asText().matches("true|false")) {
      return value.get("bool").asBoolean();
    } else if (value.hasNonNull("date")) {
      return date(value.get("date").asText());
    }
    return value.valueStream().allMatch(JsonNode::isNull)
            && (!value.isValueNode() || value.isNull())
        ? null
        : unreadable(value);
  }

  /**
   * @param service the property's own service if its entities belong to another one, or else empty
   */
  private @Nullable Object entity(String service, JsonNode value) {
    String id = value.get("id").asText();
    Candidate found =
        new Candidate(
                id,
                value.path("name").asText(id),
                List.of(),
                0,
                value.path("description").asText(""))
            .chosen();
    ServiceIdentity owner =
        service.isEmpty() || service.equals(authority.service())
            ? authority
            : ServiceIdentity.UNKNOWN.withService(service);
    return ReconciledCell.of(
        found.name(),
        Recon.blank(owner, id)
            .withCandidates(List.of(found), null)
            .judged(JudgmentDetails.matched(found, JudgmentDetails.AUTO, 0)));
  }

  /** Some services quote their numbers, and JSON Schema counts 3.0 as an integer. */
  private static @Nullable Number number(JsonNode json) {
    if (json.canConvertToExactIntegral() && json.canConvertToLong()) {
      return json.longValue();
    }
    return json.isFloatingPointNumber()
        ? json.numberValue()
        : Numbers.parse(json.asText(), /* lenient= */ true);
  }

  /**
   * A time with no zone is in UTC. Anything but a full date and time stays text, such as a year
   * alone.
   */
  private static Object date(String text) {
    try {
      var parsed =
          DateTimeFormatter.ISO_DATE_TIME.parseBest(
              text, OffsetDateTime::from, LocalDateTime::from);
      return parsed instanceof LocalDateTime local ? local.atOffset(ZoneOffset.UTC) : parsed;
    } catch (DateTimeParseException partial) {
      return text;
    }
  }

  private static Object unreadable(JsonNode value) {
    return new CellError(
        "the service gave a value of no known kind: "
            + StringUtils.abbreviate(value.toString(), 80));
  }

  record ValueSplitter() implements RowExploder.CellSplitter {
    @Override
    public Function<@Nullable Object, List<?>> open() {
      return ExtensionRows::rowsOf;
    }
  }

  /** Whether an answer needs more than one row. */
  record HasSeveral() implements RowFunction {
    @Override
    public Object apply(List<@Nullable Object> cells) {
      return rowsOf(cells.get(0)).size() > 1;
    }
  }

  record FirstRow() implements RowFunction {
    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      List<?> rows = rowsOf(cells.get(0));
      return rows.isEmpty() ? null : rows.get(0);
    }
  }

  /** One property's cell in one of the rows. */
  record PropertyCell(int property) implements RowFunction {
    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      return cells.get(0) instanceof List<?> row && !row.isEmpty() ? row.get(property) : null;
    }
  }
}
