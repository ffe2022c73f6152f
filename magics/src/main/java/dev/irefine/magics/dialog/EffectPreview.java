package dev.irefine.magics.dialog;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.RowSet;
import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.ServiceOptions;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.syntax.MagicCall;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Signature;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.project.Project;
import java.util.List;
import java.util.Set;

/**
 * Shows what a call would do, by a dry run. A dialog asks at every change to its fields, so a large
 * table is tried on its first rows only, and a magic that could have an effect outside the
 * workspace is not run at all.
 */
final class EffectPreview {
  /** A table with more rows than this is not previewed whole, unless the user asks for that. */
  static final int LARGE_TABLE = 50_000;

  private static final int SAMPLE_ROWS = 1_000;
  private static final int SERVICE_ROWS = 10;

  private EffectPreview() {}

  /** The result is empty if the magic has no preview. */
  static ObjectNode of(JsonFields request, DialogContext given) {
    MagicCall call = MagicCall.read(request);
    DialogContext context =
        request.flag("everyRow", false) ? given.with(given.project().withFacets(List.of())) : given;
    return switch (call.magic()) {
      case "load" -> ImportPreview.of(call, context);
      case "export", "template" -> ExportPreview.of(call, context);
      case "apply" ->
          context.shownBy(call.without(Set.of("--graph", "--check")).with("--check", List.of()));
      case "reconcile", "extend" ->
          onFirstRows(call.without(Set.of("--background")), context, SERVICE_ROWS);
      default -> ofOther(call, context, request.flag("whole", false));
    };
  }

  private static ObjectNode ofOther(MagicCall call, DialogContext context, boolean whole) {
    Magic magic = Magics.require(call.magic());
    List<Option> writing = magic.traits().omittedOnRefresh();
    if (writing != null) {
      return context.shownBy(call.without(writing.stream().map(Option::name).toList()));
    } else if (!changesOnlyTheWorkspace(magic)) {
      return JsonFields.object();
    } else if (whole
        || context.workspace().currentProject().isEmpty()
        || context.project().grid().rows().count() <= LARGE_TABLE) {
      return context.shownBy(call);
    }
    try {
      return onFirstRows(call, context, SAMPLE_ROWS);
    } catch (Refusal perhapsOfTheSample) {
      // The call may name a later row, or need more rows to decide on. The whole table settles it.
      return context.shownBy(call);
    }
  }

  /** Whether it makes a step or a project, and sends nothing to a server. */
  private static boolean changesOnlyTheWorkspace(Magic magic) {
    Signature signature = magic.signature();
    boolean usesTheWeb =
        signature.options().contains(ServiceOptions.USER_AGENT) && !magic.name().equals("judge");
    return !usesTheWeb
        && (signature.options().contains(Steps.LABEL) || signature.option("--as").isPresent());
  }

  /** Runs a call on a copy of the first selected rows. */
  private static ObjectNode onFirstRows(MagicCall call, DialogContext context, int limit) {
    Project project = context.project();
    GridState grid = project.grid();
    RowSet selected = project.selection().rows(grid, context.workspace().evaluationContext());
    if (selected.count() == 0 || grid.rows().count() <= limit) {
      return context.shownBy(call);
    }
    Page first = Page.of(grid, selected, 0, limit);
    Project sample =
        Project.of(project.name(), project.source(), PageGrid.of(grid, first))
            .withMode(project.mode());
    ObjectNode json =
        context.with(sample).shownBy(call.without(Set.of(RowOptions.SELECTED.name())));
    if (json.path("total").asInt() == first.lines().size()) {
      List<JsonNode> numbers = json.path("rowNumbers").valueStream().toList();
      ArrayNode original = json.putArray("rowNumbers");
      numbers.forEach(number -> original.add(first.lines().get(number.asInt() - 1).index() + 1));
    }
    return json.put("sampled", first.lines().size());
  }
}
