package dev.irefine.magics.commands.explore;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.run.Waiting;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Word;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.Svg;
import dev.irefine.magics.view.chart.BarChart;
import dev.irefine.magics.view.chart.ChartFrame;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import java.util.Set;

/** {@code %chart}. */
final class ChartMagic {
  private static final int MAX_BARS = 60;

  private static final Option TYPE =
      Option.of("--type bar|line|scatter", "the kind of chart. The default is `bar`");
  private static final Option TITLE = Option.of("--title TEXT", "a title to put above the chart");

  static final Magic MAGIC =
      Magic.of(
              "chart COLUMN [COLUMN...]",
              "Draws the rows that the facets select. The first column gives the labels or the "
                  + "horizontal axis, and the others give the numbers. With only one column, it "
                  + "draws how many rows have each value.")
          .options(TYPE, TITLE, RowOptions.WHERE)
          .example("%chart city")
          .doesReadOnly(ChartMagic::chart)
          .usingSelectionIf(call -> true)
          .waiting(Waiting.TO_SHOW)
          .runningAtItsCell()
          .refreshable();

  private ChartMagic() {}

  private static void chart(MagicContext context, Arguments arguments) {
    ChartType type = arguments.choice(TYPE, ChartType.class).orElse(ChartType.BAR);
    ChartTable table = table(context, arguments, type);
    String title =
        arguments.text(TITLE).orElse(Words.list(table.seriesNames()) + " by " + table.x().name());
    Drawing drawing =
        type == ChartType.BAR ? bars(context, table, title) : plot(table, title, type);
    ObjectNode json = JsonFields.object().put("type", Word.keyword(type)).put("title", title);
    json.put("column", table.x().name()).set("series", JsonFields.array(table.seriesNames()));
    context.show(
        Message.of("").noting(RowOptions.selectionNote(context.project().selection())),
        message -> {
          Display display =
              message.above("chart", json, drawing.picture.image(), title + "\n" + drawing.text);
          // nbconvert's LaTeX and PDF take no HTML.
          display.bundle().put(Svg.MIME_TYPE, drawing.picture.document());
          return display;
        });
  }

  private static ChartTable table(MagicContext context, Arguments arguments, ChartType type) {
    GridState grid = context.grid();
    RowSet rows =
        context
            .matching()
            .keep(
                RowOptions.selection(context, arguments, "")
                    .mask(grid, context.workspace().evaluationContext()));
    ChartTable table = ChartTable.of(grid, rows, arguments.operandTexts());
    if (table.ys().size() > ChartFrame.MAX_SERIES) {
      throw arguments.misuse(
          "a chart has colours for " + ChartFrame.MAX_SERIES + " columns of numbers. Name fewer.");
    } else if (rows.count() == 0) {
      throw new Refusal(
          "draw the chart", "there are no rows to draw. Select some, or load others.");
    } else if (!table.ys().isEmpty()) {
      return table;
    }
    return switch (type) {
      case BAR -> table.counted().descending();
      case LINE -> table.counted();
      case SCATTER -> throw arguments.misuse("a scatter chart needs two columns. Name another.");
    };
  }

  private static Drawing bars(MagicContext context, ChartTable table, String title) {
    BarChart bars = table.firstRows(MAX_BARS / table.ys().size());
    long all = table.rows().count();
    String caption =
        all > bars.labels().size()
            ? "The first %s of %s.".formatted(bars.labels().size(), Words.number(all))
            : "";
    if (Set.copyOf(bars.labels()).size() < bars.labels().size()) {
      context.warn(
          "Each row has its own bar, and some have the same label. To add them up, %group them first.");
    }
    return new Drawing(
        bars.draw(new ChartFrame(title, table.seriesNames(), caption)),
        (bars.text() + "\n" + caption).strip());
  }

  private static Drawing plot(ChartTable table, String title, ChartType type) {
    ChartPlot plot = ChartPlot.of(table, type == ChartType.LINE);
    long missing = table.rows().count() * table.ys().size() - plot.points();
    String caption =
        missing == 0
            ? ""
            : "Not drawn, for lack of a value: " + Words.count(missing, "point") + ".";
    var frame = new ChartFrame(title, table.seriesNames(), caption);
    return new Drawing(
        type == ChartType.LINE ? plot.chart().lines(frame) : plot.chart().scatter(frame),
        "A %s chart of %s. %s"
            .formatted(Word.keyword(type), Words.count(plot.points(), "point"), caption)
            .strip());
  }

  private enum ChartType {
    BAR,
    LINE,
    SCATTER
  }

  /** A chart, and what stands for it where only text can be shown. */
  private record Drawing(Svg.Picture picture, String text) {}
}
