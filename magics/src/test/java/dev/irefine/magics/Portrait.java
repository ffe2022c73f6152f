package dev.irefine.magics;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.magics.syntax.Word;
import dev.irefine.model.json.Json;
import dev.irefine.model.json.JsonFields;

/** All that a user can see of the current project, at every step of its history. */
final class Portrait {
  /** What a table's JSON leaves out. */
  private static final String UNSEEN =
      "[row.starred, row.flagged].join(' ') + forEach(row.columnNames, name, forNonBlank(cells[name].recon, r,"
          + " [name, r.judgment, forNonBlank(r.match.id, id, id, ''), forNonBlank(r.best.score, s, s, '')].join(' '), '')).join('')";

  private Portrait() {}

  /** Takes the project apart to look. It holds no wording, which a later release may change. */
  static JsonNode of(Notebook notebook) {
    ObjectNode portrait = JsonFields.object();
    portrait.set("position", notebook.history().get("position"));
    portrait.set("facets", facets(notebook));
    portrait.set("matching", notebook.table());
    notebook.run("%redo --all");
    portrait.set("facetsAtTheEnd", facets(notebook));
    JsonNode steps = notebook.history().get("steps");
    steps.forEach(step -> portrait.withArray("operations").add(step.at("/operation/op")));
    notebook.run("%unfacet --all");
    for (int step = steps.size(); step >= 0; step--) {
      notebook.run("%undo --to " + step);
      String first = Word.quote(RandomSteps.columns(notebook).get(0));
      notebook.run("%add-column marks --from " + first + " = " + UNSEEN);
      portrait.withArray("tables").insert(0, notebook.table());
    }
    return Json.parse(portrait.toString());
  }

  private static JsonNode facets(Notebook notebook) {
    JsonNode facets = notebook.run("%facets").json("facets").get("facets");
    facets.forEach(
        facet -> ((ObjectNode) facet).retain("name", "column", "numeric", "blank", "error"));
    return facets;
  }
}
