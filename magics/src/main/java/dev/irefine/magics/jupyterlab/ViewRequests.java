package dev.irefine.magics.jupyterlab;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.dialog.DialogRequests;
import dev.irefine.magics.syntax.MagicCall;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.syntax.Option;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.Reordering;
import java.util.List;
import java.util.Map;

/**
 * Answers a view's requests for data. Most run the magic that made the view and return its JSON, so
 * live and saved outputs cannot differ.
 */
final class ViewRequests {
  private ViewRequests() {}

  /**
   * A request that fails gets an {@code error} field, so the others in its message still succeed.
   */
  static ObjectNode answer(JsonFields request, DryRun dryRun) {
    try {
      return switch (request.text("at")) {
        case "page" -> PageRequests.of(request, dryRun);
        case "summaries" -> SummaryRequests.of(request, dryRun);
        case "suggestions" -> SuggestionRequests.of(dryRun);
        case "by-example" -> ExampleRequests.of(request, dryRun);
        case "reach" -> reach(request.integer("step"), dryRun.project().history());
        case "magic" -> dryRun.shownBy(MagicText.of(withoutWrites(MagicCall.read(request))));
        default -> DialogRequests.answer(request, dryRun.forDialog());
      };
    } catch (Refusal refusal) {
      return JsonFields.object().put("error", refusal.getMessage());
    }
  }

  private static MagicCall withoutWrites(MagicCall call) {
    List<Option> writing =
        Magics.named(call.magic()).map(magic -> magic.traits().omittedOnRefresh()).orElse(null);
    if (writing == null) {
      throw new Refusal(
          "look at " + new MagicText(call.magic()), "it may change something. Run it in a cell.");
    }
    return call.without(writing.stream().map(Option::name).toList());
  }

  private static ObjectNode reach(int step, History history) {
    if (step < 1 || step > history.position()) {
      throw new Refusal("move step " + step, "it is not applied. Redo it first.");
    }
    ObjectNode json = JsonFields.object();
    Map.of("first", 1, "last", history.position())
        .forEach(
            (end, position) -> {
              Reordering.Reach reach = Reordering.reach(history, step, position);
              json.putObject(end)
                  .put("position", reach.position())
                  .put("obstacle", reach.obstacle());
            });
    return json;
  }
}
