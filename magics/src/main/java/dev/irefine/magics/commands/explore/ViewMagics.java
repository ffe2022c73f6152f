package dev.irefine.magics.commands.explore;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.Records;
import dev.irefine.engine.state.RowSet;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.StepNames;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.run.Waiting;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.MagicCall;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Signature.Body;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.RecordPages;
import dev.irefine.magics.view.TableView;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.project.Project;
import java.util.List;

/** The magics that display a table. Only {@code %cluster --merge} changes it. */
public final class ViewMagics {

  private static final Option ROWS =
      Option.of(
          "--rows N",
          "how many rows to show, or records in records mode. The default is 10, and the limit is 10,000 rows");
  private static final Option PAGE = Option.of("--page N", "which page to show, starting at 1");
  private static final Option COLUMNS = Option.of("--columns COLUMN...", "show only these columns");
  private static final Option AT =
      Option.of(
          "--at STEP",
          "show the table as it was after this step. Step 0 is the table as it was loaded");

  public static final List<Magic> ALL =
      List.of(
          Magic.of(
                  "show",
                  "Shows one page of the table. If the facets select some rows, it shows only "
                      + "those.")
              .options(ROWS, PAGE, COLUMNS, RowOptions.WHERE, AT)
              .example("%show --rows 2 --page 2 --columns id city")
              .doesReadOnly(ViewMagics::show)
              .waiting(Waiting.TO_SHOW)
              .refreshable(),
          Magic.of(
                  "preview COLUMN",
                  "Tries an expression on the first rows that the facets select, and shows the "
                      + "results. The table does not change.")
              .options(ROWS)
              .taking(Body.EXPRESSION)
              .example("%%preview city\nvalue.trim().toTitlecase()")
              .doesReadOnly(
                  (context, arguments) ->
                      Previews.onColumn(
                          context, arguments.operand(0), arguments.requiredBody(), rows(arguments)))
              .waiting(Waiting.TO_SHOW)
              .refreshable(),
          DescribeMagic.MAGIC,
          SuggestMagic.MAGIC,
          ChartMagic.MAGIC,
          ClusterMagic.MAGIC);

  private ViewMagics() {}

  private static void show(MagicContext context, Arguments arguments) {
    Project project = context.project();
    Message message = Message.of("");
    if (arguments.has(AT)) {
      History history = project.history();
      int step =
          StepNames.within(history, arguments.required(AT), 0, history.steps().size(), "show step");
      project = project.withHistory(history.goTo(step));
      message = Message.of(step == 0 ? "As loaded" : "After step " + step);
    }
    GridState grid = project.grid();
    Selection selection = RowOptions.narrowed(context, arguments, project);
    RowSet matching = selection.rows(grid, context.workspace().evaluationContext());
    context.output().keep(List.of(matching.live()));
    int rows = rows(arguments);
    long page = arguments.number(PAGE, 1, Long.MAX_VALUE).orElse(1L);
    RecordPages records =
        selection.mode() == Mode.RECORDS ? new RecordPages(grid, Records.of(grid), matching) : null;
    long count = records == null ? matching.count() : records.count();
    long pages = Math.max(1, (count + rows - 1) / rows);
    if (page > pages) {
      throw new Refusal(
          "show page " + page,
          "the last is page " + Words.number(pages) + ". Ask for an earlier one.");
    }
    GridState shown = arguments.has(COLUMNS) ? grid.projecting(arguments.texts(COLUMNS)) : grid;
    TableView table =
        records == null
            ? TableView.of(shown, matching, (page - 1) * rows, rows)
            : records.page(shown, (page - 1) * rows, rows);
    String next = page < pages ? ". Next: " + atPage(arguments, page + 1) : "";
    ObjectNode more = JsonFields.object().put("page", page).put("pages", pages);
    more.putArray("recordStarts");
    if (records != null) {
      more.setAll(
          records.json(all -> Page.of(all, matching, table.offset(), table.page().lines().size())));
    }
    context.show(
        message.noting(RowOptions.selectionNote(selection)),
        complete -> table.withFooter(table.footer() + next).under(complete).with(more));
  }

  /** The same call, for another page. */
  private static MagicText atPage(Arguments arguments, long page) {
    var magic = new MagicText("show").option(PAGE.name(), Long.toString(page));
    MagicCall.of(arguments).options().stream()
        .filter(given -> !given.name().equals(PAGE.name()))
        .forEach(given -> magic.option(given.name(), given.values()));
    return magic;
  }

  private static int rows(Arguments arguments) {
    return arguments.number(ROWS, 1, Page.MAX_ROWS).map(Long::intValue).orElse(TableView.PAGE_ROWS);
  }
}
