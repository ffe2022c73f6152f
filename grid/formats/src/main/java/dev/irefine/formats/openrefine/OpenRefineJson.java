package dev.irefine.formats.openrefine;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.formats.sheet.SheetValues;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.recon.Candidate;
import dev.irefine.model.recon.Features;
import dev.irefine.model.recon.Judgment;
import dev.irefine.model.recon.JudgmentDetails;
import dev.irefine.model.recon.Recon;
import dev.irefine.model.recon.ServiceIdentity;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.OffsetDateTime;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Cells and reconciliation data in the JSON that OpenRefine saves. */
final class OpenRefineJson {
  private OpenRefineJson() {}

  static @Nullable Object readValue(JsonNode cell) throws IOException {
    JsonNode value = cell.path("v");
    if (cell.hasNonNull("e")) {
      return new CellError(cell.get("e").asText());
    } else if (!value.isNull() && cell.path("t").asText().equals("date")) {
      try {
        return SheetValues.date(value.asText());
      } catch (DateTimeException e) {
        throw new IOException("a date is written " + value, e);
      }
    }
    return value.isContainerNode() ? value.toString() : CellJson.read(value);
  }

  /** As in OpenRefine, a number that is not finite becomes text. */
  static ObjectNode writeValue(@Nullable Object value) {
    ObjectNode cell = JsonFields.object();
    if (value instanceof CellError error) {
      return cell.put("e", error.message());
    } else if (value instanceof OffsetDateTime date) {
      return cell.put("v", date.toInstant().toString()).put("t", "date");
    }
    JsonNode json = CellJson.write(value);
    return json.isObject() ? cell.put("v", Cells.label(value)) : cell.set("v", json);
  }

  /**
   * @param listed the candidates that the data may refer to by their ids
   */
  static Recon readRecon(JsonNode json, Map<String, JsonNode> listed) {
    Function<JsonNode, Candidate> candidate =
        one ->
            readCandidate(
                one.isObject()
                    ? one
                    : listed.getOrDefault(one.asText(), JsonFields.object().set("id", one)));
    Candidate match = json.hasNonNull("m") ? candidate.apply(json.get("m")) : null;
    Judgment judgment =
        switch (json.path("j").asText()) {
          case "matched" -> match == null ? Judgment.NONE : Judgment.MATCHED;
          case "new" -> Judgment.NEW;
          case "error", "errors" -> Judgment.ERROR;
          default -> Judgment.NONE;
        };
    JsonNode features = json.path("f");
    return new Recon(
        json.path("id").asLong(),
        ServiceIdentity.read(new JsonFields(json)),
        json.path("c").valueStream().filter(one -> !one.isNull()).map(candidate).toList(),
        features.hasNonNull(0)
            ? new Features(
                features.path(0).asBoolean(),
                features.path(1).asBoolean(),
                features.path(2).asLong(),
                features.path(3).asDouble())
            : null,
        json.path("e").textValue(),
        new JudgmentDetails(
            judgment,
            judgment == Judgment.MATCHED ? match : null,
            json.path("judgmentAction").asText(JudgmentDetails.UNJUDGED.action()),
            json.path("matchRank").asInt(JudgmentDetails.UNRANKED),
            json.path("judgmentBatchSize").asLong(1)));
  }

  /**
   * In OpenRefine, cells with one id share all their data. Here they may be judged apart, so the id
   * that is written is a hash of the data. Cells that share a new entity still share an id.
   */
  static ObjectNode writeRecon(Recon recon) {
    ServiceIdentity service = recon.serviceIdentity();
    JudgmentDetails details = recon.details();
    ObjectNode json =
        JsonFields.object()
            .put("id", Recon.blank(service, recon.toJson().toString()).id())
            .put("judgmentHistoryEntry", 0)
            .put("j", recon.judgment().json())
            .put("service", service.service())
            .put("identifierSpace", service.identifierSpace())
            .put("schemaSpace", service.schemaSpace())
            .put("judgmentAction", details.action())
            .put("judgmentBatchSize", details.batchSize())
            .put("matchRank", details.rank());
    json.putArray("c").addAll(recon.candidates().stream().map(Candidate::toJson).toList());
    Optional.ofNullable(recon.match()).ifPresent(match -> json.set("m", match.toJson()));
    Optional.ofNullable(recon.error()).ifPresent(error -> json.put("e", error));
    Optional.ofNullable(recon.features())
        .ifPresent(
            fit ->
                json.putArray("f")
                    .add(fit.typeMatch())
                    .add(fit.nameMatch())
                    .add(fit.nameLevenshtein())
                    .add(fit.nameWordDistance()));
    return json;
  }

  private static Candidate readCandidate(JsonNode json) {
    String id = json.path("id").asText();
    double score = json.path("score").asDouble();
    return new Candidate(
        id,
        json.path("name").asText(id),
        json.path("types")
            .valueStream()
            .map(JsonNode::asText)
            .filter(type -> !type.isEmpty())
            .toList(),
        Double.isFinite(score) ? score : 0,
        json.path("description").asText(""));
  }
}
