package dev.irefine.magics;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.json.Json;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Damages JSON at random. None of its values is an address, or a path outside a folder. */
record Mangler(Random random) {
  private static final List<JsonNode> ODD_VALUES =
      Json.parseAll(
          """
          null true false -1 0 1 2 99 1.5 1e30 1e999 2147483647 -2147483648 9223372036854775807
          "" " " "x" "NaN" "-Infinity" "(" "a\\nb" "\\ud83d" "value" "matched" "date"
          [] [0] [null] [""] [[]] [{}] {} {"date": "soon"} {"error": "x"} {"number": "NaN"}
          """);
  private static final String MARKS = "[]{}\",:\\0e-t\n";

  /**
   * At any depth, drops or repeats a value, or puts in its place an odd one or one from elsewhere
   * in the document.
   */
  void mutate(JsonNode json) {
    List<JsonNode> nodes = nodesIn(json).toList();
    JsonNode parent = pick(nodes.stream().filter(node -> !node.isEmpty()).toList());
    JsonNode stranger = pick(random.nextInt(4) == 0 ? nodes : ODD_VALUES).deepCopy();
    int index = random.nextInt(parent.size());
    boolean drops = random.nextInt(5) == 0;
    if (parent instanceof ObjectNode object) {
      String field = object.propertyStream().toList().get(index).getKey();
      object.set(field, stranger);
      if (drops) {
        object.remove(field);
      }
    } else if (parent instanceof ArrayNode array) {
      if (drops) {
        array.remove(index);
      } else if (random.nextInt(4) == 0) {
        array.add(array.get(index).<JsonNode>deepCopy());
      } else {
        array.set(index, stranger);
      }
    }
  }

  /** Cuts a text short, or changes one character to punctuation. */
  String garble(String text) {
    int at = random.nextInt(text.length());
    return random.nextBoolean()
        ? text.substring(0, at)
        : text.substring(0, at)
            + MARKS.charAt(random.nextInt(MARKS.length()))
            + text.substring(at + 1);
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static Stream<JsonNode> nodesIn(JsonNode json) {
    return Stream.concat(Stream.of(json), json.valueStream().flatMap(Mangler::nodesIn));
  }
}
