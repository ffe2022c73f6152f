package dev.irefine.model.json;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Suggestions;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/**
 * The fields of one JSON object. Unknown fields are ignored, a null counts as absent, and numbers
 * and booleans may be quoted, as they are in old recipes.
 */
public record JsonFields(JsonNode json) {
  public JsonFields {
    if (!json.isObject()) {
      throw refusal("expected an object in braces, but found " + abridged(json) + ".");
    }
  }

  /** A new object to write fields into. */
  public static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  public static ArrayNode array(Collection<String> texts) {
    ArrayNode array = JsonNodeFactory.instance.arrayNode();
    texts.forEach(array::add);
    return array;
  }

  public boolean has(String name) {
    return json.hasNonNull(name);
  }

  /**
   * As {@link #has}, but refuses a misspelling of the name. For a field whose absence would make a
   * step change more cells.
   */
  public boolean hasUnlessMisspelt(String name) {
    if (!json.has(name)
        && json.propertyStream().anyMatch(field -> field.getKey().matches("(?i)" + name + "?s?"))) {
      required(name);
    }
    return has(name);
  }

  public JsonNode required(String name) {
    if (!has(name)) {
      var present = new ArrayList<String>();
      json.fieldNames().forEachRemaining(present::add);
      present.remove(name);
      String remedy =
          Suggestions.closest(name, present)
              .map(typo -> "Is \"" + typo + "\" a misspelling of it?")
              .orElse("Add it.");
      throw refusal("the field \"" + name + "\" is missing. " + remedy);
    }
    return json.get(name);
  }

  public String text(String name) {
    JsonNode value = required(name);
    if (!value.isValueNode()) {
      throw wrong(name, "a string");
    }
    return value.asText();
  }

  public String text(String name, String absent) {
    return has(name) ? text(name) : absent;
  }

  public boolean flag(String name) {
    return switch (required(name).asText()) {
      case "true" -> true;
      case "false" -> false;
      default -> throw wrong(name, "true or false");
    };
  }

  public boolean flag(String name, boolean absent) {
    return has(name) ? flag(name) : absent;
  }

  public long wholeNumber(String name) {
    try {
      return new BigDecimal(text(name)).longValueExact();
    } catch (NumberFormatException | ArithmeticException e) {
      throw wrong(name, "a whole number");
    }
  }

  public int integer(String name) {
    long value = wholeNumber(name);
    if (value != (int) value) {
      throw wrong(name, "a smaller number");
    }
    return (int) value;
  }

  public int integer(String name, int absent) {
    return has(name) ? integer(name) : absent;
  }

  public double number(String name, double absent) {
    try {
      return has(name) ? Double.parseDouble(text(name)) : absent;
    } catch (NumberFormatException e) {
      throw wrong(name, "a number");
    }
  }

  /** The one of {@code choices} whose spelling the field holds. */
  public <T> T choice(String name, List<T> choices, Function<T, String> spelling, T absent) {
    if (!has(name)) {
      return absent;
    }
    return choices.stream()
        .filter(choice -> spelling.apply(choice).equalsIgnoreCase(text(name)))
        .findFirst()
        .orElseThrow(
            () -> wrong(name, "one of " + choices.stream().map(spelling).collect(joining(", "))));
  }

  public JsonFields fields(String name) {
    return new JsonFields(required(name));
  }

  /** The elements of an array; an absent one has none. */
  public List<JsonNode> list(String name) {
    if (hasUnlessMisspelt(name) && !json.get(name).isArray()) {
      throw wrong(name, "a list in square brackets");
    }
    return json.path(name).valueStream().toList();
  }

  public List<JsonFields> objects(String name) {
    return list(name).stream().map(JsonFields::new).toList();
  }

  /** The strings of an array, which must be there. */
  public List<String> texts(String name) {
    required(name);
    if (list(name).stream().anyMatch(element -> element.isContainerNode() || element.isNull())) {
      throw wrong(name, "a list of strings");
    }
    return list(name).stream().map(JsonNode::asText).toList();
  }

  public Refusal wrong(String name, String expected) {
    return refusal(
        "the field \""
            + name
            + "\" is "
            + abridged(json.path(name))
            + ". Make it "
            + expected
            + ".");
  }

  private static String abridged(JsonNode value) {
    return StringUtils.abbreviate(value.toString(), 60);
  }

  private static Refusal refusal(String reason) {
    return new Refusal("read the JSON", reason);
  }
}
