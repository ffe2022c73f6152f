package dev.irefine.magics.view.history;

import dev.irefine.engine.state.GridState;
import dev.irefine.magics.view.DiffView;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Listing;
import dev.irefine.magics.view.Styles;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.diff.ChangeCounts;
import dev.irefine.workflow.diff.Diff;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.project.Project;
import dev.irefine.workflow.recipe.Operations;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * A web page that tells what was done to a table, for someone who does not use IRefine. It is one
 * file with no scripts, and loads nothing from elsewhere.
 */
public final class AuditReport {
  private static final String STYLE =
      """
      body { font: 15px/1.5 system-ui, sans-serif; color: #1c1c1c; max-width: 62em; margin: 2em auto; padding: 0 1em }
      h1 { margin-bottom: 0.2em }
      h2 { margin-top: 1.6em; border-bottom: 1px solid #ccc }
      h3 { margin: 1.6em 0 0.2em }
      p { margin: 0.3em 0 }
      pre { background: #f4f4f4; padding: 0.4em 0.7em; margin: 0.3em 0; white-space: pre-wrap; overflow-wrap: anywhere }
      th { border-bottom: 2px solid #ccc }
      td { border-bottom: 1px solid #e6e6e6 }
      section { break-inside: avoid }
      section table { font-size: 90% }
      .warning { border-left: 3px solid #f59e0b; background: #fef5e3; padding: 0.2em 0.6em }
      """;

  private final Project project;
  private final History history;
  private final int rows;

  /**
   * A report on the steps that are applied.
   *
   * @param rows how many rows to show for each kind of change in a step
   */
  public AuditReport(Project project, int rows) {
    this.project = project;
    this.history = project.history();
    this.rows = rows;
  }

  public String html() {
    String title = "What was done to " + project.name();
    var body = new ArrayList<>(List.of(Html.tag("h1").around(title), overview()));
    if (history.position() > 0) {
      body.addAll(
          List.of(
              Html.tag("h2").around("The steps"),
              summary(),
              Html.tag("h2").around("What each step changed")));
      IntStream.rangeClosed(1, history.position()).forEach(number -> body.add(step(number)));
    }
    return "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">"
        + Html.tag("title").around(title).markup()
        + "<style>\n"
        + STYLE
        + "</style></head>\n"
        + Html.tag("body").around(body).markup()
        + "\n</html>\n";
  }

  private Html overview() {
    String place = project.source().toString();
    // The folders of the author's computer are no concern of the reader's.
    boolean isLocal =
        project.source().files().stream().anyMatch(file -> file.toString().equals(place));
    String came =
        "The table came from "
            + (isLocal ? FilenameUtils.getName(place) : place)
            + ", with "
            + size(history.origin().grid())
            + ".";
    String result =
        history.position() == 0
            ? "No step has changed it."
            : "After "
                + Words.count(history.position(), "step")
                + " it has "
                + size(history.grid())
                + ".";
    return paragraph(came + " " + result);
  }

  private Html summary() {
    var lines = new ArrayList<List<Html>>();
    for (int number = 1; number <= history.position(); number++) {
      Step step = history.step(number);
      Html link = Html.tag("a").with("href", "#step-" + number).around(title(step));
      lines.add(
          List.of(
              Html.tag("td", Styles.NUMBER_CELL).around(Words.number(number)),
              Html.tag("td", Styles.CELL).around(link),
              Html.tag("td", Styles.CELL).around(ChangeCounts.of(step).describe()),
              Html.tag("td", Styles.NUMBER_CELL)
                  .around(Words.number(step.after().grid().rows().count()))));
    }
    return Listing.table(
        Stream.of("step", "what it did", "changes", "rows after")
            .map(Html::text)
            .map(Listing::heading)
            .toList(),
        lines);
  }

  private Html step(int number) {
    Step step = history.step(number);
    Diff diff = Diff.of(step);
    var parts = new ArrayList<>(List.of(Html.tag("h3").around(number + ". " + title(step))));
    if (!step.operation().description().equals(step.operation().title())) {
      parts.add(Html.tag("pre").around(Operations.describe(step.operation())));
    }
    parts.add(paragraph(String.join(" ", DiffView.lines(diff))));
    step.report()
        .warnings()
        .forEach(warning -> parts.add(Html.tag("p").with("class", "warning").around(warning)));
    List<String> names = diff.later().names();
    List<String> context =
        names.stream()
            .filter(name -> name.equals(names.get(0)) || step.footprint().touches(name))
            .toList();
    if (rows > 0) {
      DiffView.tables(diff, rows, context).values().forEach(table -> parts.add(table.html()));
    }
    return Html.tag("section").with("id", "step-" + number).around(parts);
  }

  private static String title(Step step) {
    String label = step.call().label();
    return StringUtils.capitalize(step.operation().title())
        + (label == null ? "" : " (" + label + ")");
  }

  private static String size(GridState grid) {
    return Words.count(grid.rows().count(), "row")
        + " and "
        + Words.count(grid.columns().size(), "column");
  }

  private static Html paragraph(String text) {
    return Html.tag("p").around(text);
  }
}
