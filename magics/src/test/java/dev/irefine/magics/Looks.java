package dev.irefine.magics;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.CellParser;
import dev.irefine.magics.syntax.MagicCall;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.model.json.JsonFields;
import java.util.Map;

/** Sends a dialog's request about the pasted project. */
final class Looks {
  private static final ObjectMapper JSON = new ObjectMapper();

  private Looks() {}

  static JsonNode ask(Notebook notebook, Map<String, Object> request) {
    return send(notebook, JSON.valueToTree(request));
  }

  /** A request that also holds the call of a magic. */
  static JsonNode ask(Notebook notebook, String cell, Map<String, Object> request) {
    var call = (Statement.Invocation) CellParser.parse(cell).get(0);
    Arguments arguments = Arguments.parse(Magics.require(call.name()).signature(), call, Map.of());
    return send(
        notebook, MagicCall.of(arguments).toJson().setAll(JSON.<ObjectNode>valueToTree(request)));
  }

  private static JsonNode send(Notebook notebook, ObjectNode request) {
    ObjectNode message = JsonFields.object().put("project", "pasted");
    message.putArray("looks").add(request);
    return notebook.session().answer(message).at("/looks/0");
  }
}
