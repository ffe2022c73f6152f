package dev.irefine.magics.jupyterlab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.sort.Criterion;
import dev.irefine.engine.sort.Ordering;
import dev.irefine.engine.sort.SortType;
import dev.irefine.engine.sort.SortedRows;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.Records;
import dev.irefine.magics.commands.edit.SortTypeGuesser;
import dev.irefine.magics.run.PendingStep;
import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.RecordPages;
import dev.irefine.magics.view.TableView;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.history.History;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Answers a request for the rows and columns around those that the workbench has on screen. Unlike
 * {@code %show}, it marks the cells that the last step changed, and can sort for viewing.
 */
final class PageRequests {
  /** More than a grid's cell or its tooltip can show. A fetched web page may be far longer. */
  private static final int TEXT_CHARACTERS = 500;

  private PageRequests() {}

  static ObjectNode of(JsonFields request, DryRun dryRun) {
    ShownTable shown = ShownTable.of(request, dryRun);
    GridState grid = shown.grid();
    int rows = Math.max(1, Math.min(request.integer("rows"), Page.MAX_ROWS));
    // A new selection starts at its top.
    int selection = shown.selectionHash();
    long wanted =
        request.integer("selection", selection) == selection ? request.wholeNumber("offset") : 0;
    long offset = start(wanted, rows, shown.matching().count());
    int width = grid.columns().size();
    int count = Math.min(width, request.integer("columnCount", width));
    int first = (int) start(request.integer("firstColumn", 0), count, width);
    GridState columns = grid.withColumns(grid.columns().subList(first, first + count));

    Records records = shown.project().mode() == Mode.RECORDS ? Records.of(grid) : null;
    Function<GridState, Page> reader = reader(request, shown, records, offset, rows, dryRun);
    List<String> written = shown.written();
    ObjectNode json =
        TableView.since(
                shown.before(), written.stream().filter(columns::has).toList(), columns, reader)
            .among(shown.matching().count(), offset)
            .json();
    if (records != null) {
      json.setAll(new RecordPages(grid, records, shown.matching()).json(reader));
    }
    if (!request.flag("whole", false)) {
      cutLongTexts(json);
    }
    json.put("firstColumn", first).set("allColumns", JsonFields.array(grid.names()));
    json.put("selection", selection).set("written", JsonFields.array(written));
    return json.setAll(state(shown, dryRun));
  }

  /** A start past the end moves back, since rows or columns may have been removed meanwhile. */
  private static long start(long wanted, int length, long total) {
    return Math.max(0, Math.min(wanted, total - length));
  }

  private static Function<GridState, Page> reader(
      JsonFields request,
      ShownTable shown,
      @Nullable Records records,
      long offset,
      int rows,
      DryRun dryRun) {
    List<Criterion> criteria =
        request.objects("sort").stream()
            .filter(criterion -> shown.grid().has(criterion.text("column")))
            .map(criterion -> criterion(criterion, shown.grid()))
            .toList();
    if (criteria.isEmpty()) {
      return grid -> Page.of(grid, shown.matching(), offset, rows);
    }
    SortedRows sorted = SortedRows.of(shown.grid(), shown.matching(), criteria, records);
    dryRun.versions().addAll(sorted.positions().versions());
    List<Long> positions = sorted.slice(offset, rows);
    return grid -> Page.at(grid, positions);
  }

  /** As {@code %sort} would read the same column, type and direction. */
  private static Criterion criterion(JsonFields json, GridState grid) {
    String column = json.text("column");
    SortType type =
        json.has("type")
            ? json.choice("type", List.of(SortType.values()), SortType::name, SortType.TEXT)
            : SortTypeGuesser.guess(grid, column);
    return new Criterion(
        column,
        new Ordering(
            type,
            json.flag("reverse", false),
            /* caseSensitive= */ false,
            /* blankPosition= */ 2,
            /* errorPosition= */ 1));
  }

  private static ObjectNode state(ShownTable shown, DryRun dryRun) {
    History history = dryRun.project().history();
    int step = shown.project().history().position();
    List<String> warnings =
        dryRun.pending().stream()
            .filter(pending -> pending.number() <= step)
            .map(PendingStep::reminder)
            .toList();
    return JsonFields.object()
        .put("step", step)
        .put("position", history.position())
        .put("steps", history.steps().size())
        .put("mode", shown.project().mode().name().toLowerCase(Locale.ROOT))
        .put("selects", shown.project().selection().selects())
        .set("warnings", JsonFields.array(warnings));
  }

  /** Shortens long texts, and lists under {@code cut} the cells that lost their end. */
  private static void cutLongTexts(ObjectNode json) {
    ArrayNode cut = json.putArray("cut");
    JsonNode rows = json.get("rows");
    for (int row = 0; row < rows.size(); row++) {
      var cells = (ArrayNode) rows.get(row);
      for (int column = 0; column < cells.size(); column++) {
        if (isLong(cells.get(column))) {
          cells.set(column, CellView.abridge(cells.get(column).asText(), TEXT_CHARACTERS));
          cut.addObject().put("row", row).put("column", column);
        }
      }
    }
    for (JsonNode change : json.get("changed")) {
      if (isLong(change.get("was"))) {
        String was = CellView.abridge(change.get("was").asText(), TEXT_CHARACTERS);
        ((ObjectNode) change).put("was", was).put("label", was);
      }
    }
  }

  private static boolean isLong(JsonNode cell) {
    return cell.isTextual() && cell.asText().length() > TEXT_CHARACTERS;
  }
}
