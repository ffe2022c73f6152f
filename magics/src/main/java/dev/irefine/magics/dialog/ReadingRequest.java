package dev.irefine.magics.dialog;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.convert.Choice;
import dev.irefine.analysis.convert.Inference;
import dev.irefine.analysis.convert.Reading;
import dev.irefine.analysis.convert.ReadingInference;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.commands.edit.ConvertMagic;
import dev.irefine.magics.commands.edit.ReadingOptions;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.CellParser;
import dev.irefine.magics.syntax.MagicCall;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.model.json.JsonFields;
import java.util.List;
import java.util.Map;

/**
 * Says how a call of {@code %convert} would read its columns, by all their selected rows. The
 * answer is the first question that it would ask, or else the options that spell out the first
 * reading.
 */
final class ReadingRequest {
  private ReadingRequest() {}

  static ObjectNode answer(JsonFields request, DialogContext context) {
    var call =
        (Statement.Invocation)
            CellParser.parse(Magics.write(MagicCall.read(request)).toString()).get(0);
    Arguments arguments = Arguments.parse(ConvertMagic.MAGIC.signature(), call, Map.of());
    Reading given = ReadingOptions.read(arguments);
    GridState grid = context.project().grid();
    RowSet rows =
        request.flag("everyRow", false)
            ? grid.rows()
            : context.project().selection().rows(grid, context.workspace().evaluationContext());
    List<Inference> inferences =
        arguments.operandTexts().stream()
            .map(column -> ReadingInference.infer(rows, grid.cells(column), given))
            .toList();
    for (Inference inference : inferences) {
      if (inference instanceof Inference.Ambiguous question) {
        return json(question);
      }
    }
    Reading reading = inferences.get(0).decided().map(Inference.Decided::reading).orElse(given);
    ObjectNode json = JsonFields.object();
    json.putArray("options").addAll(reading.options().stream().map(JsonFields::array).toList());
    return json;
  }

  private static ObjectNode json(Inference.Ambiguous question) {
    ObjectNode json = JsonFields.object().put("reason", question.reason());
    ArrayNode choices = json.putArray("choices");
    for (Choice choice : question.choices()) {
      choices
          .addObject()
          .put("example", choice.example())
          .set("option", JsonFields.array(choice.options()));
    }
    return json;
  }
}
