package dev.irefine.magics.dialog;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.expressions.grel.GrelReference;
import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.completion.Completer;
import dev.irefine.magics.completion.Completions;
import dev.irefine.magics.completion.Inspector;
import dev.irefine.model.json.JsonFields;

/** Answers the requests of dialogs, each by the name in its field {@code at}. */
public final class DialogRequests {
  private DialogRequests() {}

  public static ObjectNode answer(JsonFields request, DialogContext context) {
    return switch (request.text("at")) {
      case "form" -> FormJson.of(Magics.require(request.text("magic")), context);
      case "names" -> NamesJson.of();
      case "effect" -> EffectPreview.of(request, context);
      case "reading" -> ReadingRequest.answer(request, context);
      case "file" -> ExportPreview.fileStatus(request.text("path"), context);
      case "complete" -> completions(request.text("code"), request.integer("cursor"), context);
      case "service" -> ServiceRequests.answer(request, context);
      default -> throw request.wrong("at", "the name of a view or of a dialog's request");
    };
  }

  /** The completions at the cursor of an expression, and the function whose help to show there. */
  private static ObjectNode completions(String code, int cursor, DialogContext context) {
    Completions completions =
        new Completer(context.workspace(), context.cellContext().directory())
            .complete(code, cursor);
    ObjectNode json =
        JsonFields.object()
            .put("start", completions.start())
            .put("end", completions.end())
            .put(
                "help",
                Inspector.functionAt(code, cursor).map(GrelReference.Entry::name).orElse(""));
    ArrayNode matches = json.putArray("matches");
    completions
        .matches()
        .forEach(match -> matches.addObject().put("text", match.text()).put("type", match.type()));
    return json;
  }
}
