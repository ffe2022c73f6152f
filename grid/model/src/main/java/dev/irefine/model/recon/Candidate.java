package dev.irefine.model.recon;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.json.JsonFields;
import java.io.Serializable;
import java.util.List;

/**
 * An entity that a cell may stand for.
 *
 * @param types the ids of its types
 * @param description empty if the service gave none
 */
public record Candidate(
    String id, String name, List<String> types, double score, String description)
    implements Serializable {
  private static final double CERTAIN = 100;

  /** An entity that was given by its id, and not found by a search. It has the full score. */
  public static Candidate certain(String id, String name) {
    return new Candidate(id, name, List.of(), CERTAIN, "");
  }

  public static Candidate read(JsonFields json) {
    String id = json.text("id");
    double score = json.number("score", CERTAIN);
    if (!Double.isFinite(score)) {
      throw json.wrong("score", "a finite number");
    }
    return new Candidate(
        id,
        json.text("name", id),
        json.list("types").stream().map(JsonNode::asText).toList(),
        score,
        json.text("description", ""));
  }

  /** The same entity, without the score that it had for some other cell. */
  public Candidate chosen() {
    return new Candidate(id, name, types, CERTAIN, description);
  }

  public ObjectNode toJson() {
    ObjectNode json = JsonFields.object().put("id", id).put("name", name).put("score", score);
    json.set("types", JsonFields.array(types));
    return description.isEmpty() ? json : json.put("description", description);
  }
}
