package dev.irefine.magics.view;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.json.JsonFields;
import java.util.Optional;

/** One output in several forms, by MIME type. */
public record Display(ObjectNode bundle) {

  /**
   * The same output as JSON, HTML and text.
   *
   * @param kind as in {@code application/vnd.irefine.KIND+json}
   */
  public static Display of(String kind, ObjectNode json, Html html, String text) {
    ObjectNode bundle = JsonFields.object();
    bundle.set("application/vnd.irefine." + kind + "+json", json);
    // Without these classes MathJax would typeset "$5 and $6".
    bundle.put(
        "text/html",
        Html.tag("div")
            .with("class", "irefine tex2jax_ignore mathjax_ignore")
            .around(html)
            .markup());
    return new Display(bundle.put("text/plain", text));
  }

  public static Display plain(String text) {
    return new Display(JsonFields.object().put("text/plain", text));
  }

  /** Adds a field to its JSON, if it has any. */
  public Display with(String field, JsonNode value) {
    json().ifPresent(json -> json.set(field, value));
    return this;
  }

  /** Adds several fields likewise. */
  public Display with(ObjectNode fields) {
    json().ifPresent(json -> json.setAll(fields));
    return this;
  }

  /** Its JSON, of whatever kind. */
  public Optional<ObjectNode> json() {
    return bundle.valueStream().filter(JsonNode::isObject).map(ObjectNode.class::cast).findFirst();
  }

  public String text() {
    return bundle.path("text/plain").asText();
  }

  /** The JSON of one kind, or a missing node. */
  public JsonNode json(String kind) {
    return bundle.path("application/vnd.irefine." + kind + "+json");
  }
}
