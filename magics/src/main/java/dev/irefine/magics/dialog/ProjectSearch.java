package dev.irefine.magics.dialog;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.fuzzy.FuzzyJoin;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Page;
import dev.irefine.magics.syntax.MagicCall;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.recon.Candidate;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.operation.projects.AuthorityReconciliation;
import dev.irefine.workflow.project.Project;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.Strings;

/** Answers the requests of {@link ServiceRequests} for a project that stands in for a service. */
final class ProjectSearch {
  private ProjectSearch() {}

  static ObjectNode answer(String ask, String prefix, String name, DialogContext context) {
    Project authority = context.workspace().projects().get(name);
    if (authority == null) {
      throw new Refusal(
          "ask the project " + name, "it is not open. Load it, or give a service's address.");
    }
    ObjectNode json = JsonFields.object();
    ArrayNode result = json.putArray("result");
    if (ask.equals("manifest")) {
      json.putObject("manifest").put("name", name).putObject("extend");
      json.putArray("options");
    } else if (ask.equals("properties")) {
      authority.grid().names().stream()
          .filter(column -> Strings.CI.contains(column, prefix))
          .forEach(column -> result.add(Candidate.certain(column, column).toJson()));
    } else if (ask.equals("entities")) {
      candidates(prefix, name, context).forEach(result::add);
    }
    return json;
  }

  /** Reconciles a table that holds just one text, as the last step against the project did. */
  private static JsonNode candidates(String text, String name, DialogContext context) {
    Project project = context.project();
    var call = new MagicCall("reconcile", List.of("name"), List.of(), null);
    for (Step step : project.history().applied()) {
      if (step.operation() instanceof AuthorityReconciliation earlier
          && earlier.file().project().equals(name)) {
        call =
            call.without(Set.of("--name-column", "--id-column"))
                .with("--name-column", List.of(earlier.keys().theirs().get(0)))
                .with("--id-column", List.of(earlier.file().idColumn()));
      }
    }
    var line = new Page.Line(0, List.of(text), false, false);
    GridState table =
        PageGrid.of(project.grid().projecting(List.of()), new Page(List.of("name"), List.of(line)));
    return context
        .with(Project.of(project.name(), project.source(), table))
        .shownBy(
            call.with("--service", List.of(name))
                .with("--limit", List.of("" + FuzzyJoin.MAX_NEIGHBOURS)))
        .at("/reconciled/0/candidates");
  }
}
