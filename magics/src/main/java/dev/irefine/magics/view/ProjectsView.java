package dev.irefine.magics.view;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.project.Project;
import dev.irefine.workflow.project.Workspace;
import java.util.ArrayList;
import java.util.List;

/** The open projects, with their sizes. */
public final class ProjectsView {
  private static final List<String> HEADINGS =
      List.of("project", "rows", "columns", "steps", "from");

  private ProjectsView() {}

  public static Display of(Workspace workspace, Message message) {
    ObjectNode json = JsonFields.object().put("current", workspace.current());
    ArrayNode projects = json.putArray("projects");
    var lines = new ArrayList<List<String>>();
    for (Project project : workspace.projects().values()) {
      long rows = project.grid().rows().count();
      int columns = project.grid().columns().size();
      int steps = project.history().position();
      projects
          .addObject()
          .put("name", project.name())
          .put("rows", rows)
          .put("columns", columns)
          .put("steps", steps)
          .put("source", project.source().toString());
      String name =
          project.name() + (project.name().equals(workspace.current()) ? " (in use)" : "");
      lines.add(
          List.of(
              name,
              Words.number(rows),
              Words.number(columns),
              Words.number(steps),
              project.source().toString()));
    }
    var listing = new Listing(lines.isEmpty() ? List.of() : HEADINGS, lines);
    return message.above("projects", json, listing.html(), listing.text());
  }
}
