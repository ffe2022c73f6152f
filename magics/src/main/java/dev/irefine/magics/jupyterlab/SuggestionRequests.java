package dev.irefine.magics.jupyterlab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.CellParser;
import dev.irefine.magics.syntax.MagicCall;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.syntax.Statement;
import java.util.Map;

/** Gives the workbench the suggestions, each with its cell as the calls that a click sends. */
final class SuggestionRequests {
  private SuggestionRequests() {}

  static ObjectNode of(DryRun dryRun) {
    ObjectNode json = dryRun.shownBy(new MagicText("suggest"));
    for (JsonNode suggestion : json.path("suggestions")) {
      ArrayNode calls = ((ObjectNode) suggestion).putArray("calls");
      for (Statement statement : CellParser.parse(suggestion.path("cell").asText())) {
        var call = (Statement.Invocation) statement;
        Arguments arguments =
            Arguments.parse(Magics.require(call.name()).signature(), call, Map.of());
        calls.add(MagicCall.of(arguments).toJson());
      }
    }
    return json;
  }
}
