package dev.irefine.magics.view.history;

import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Svg;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.history.ColumnId;
import dev.irefine.workflow.history.StepSummary;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Draws steps from top to bottom, each beside its description. */
final class GraphPicture {
  private static final int MAX_NAME = 22;
  private static final int MAX_CAPTION = 76;
  private static final double CHARACTER_WIDTH = 6.8;
  private static final int GAP = 22;

  private final HistoryGraph drawing;
  private final List<GraphSection> sections;
  private final int captionX;
  private final int width;
  private final ColumnLines lines = new ColumnLines();
  private final List<Html> bands = new ArrayList<>();
  private final List<Html> marks = new ArrayList<>();
  private int y = 8;

  GraphPicture(HistoryGraph drawing) {
    this.drawing = drawing;
    this.sections = GraphSection.of(drawing);
    this.captionX =
        ColumnLines.x(sections.stream().mapToInt(GraphSection::width).max().orElse(0)) + 24;
    int longest = drawing.steps().stream().mapToInt(step -> caption(step).length()).max().orElse(0);
    this.width =
        Math.max(
            Legend.WIDTH,
            captionX + 24 + (int) (Math.max(longest, 2 * MAX_NAME) * CHARACTER_WIDTH));
  }

  Svg.Picture draw() {
    for (int i = 0; i < sections.size(); i++) {
      Lanes end = section(sections.get(i));
      // Label the ends of the lines, unless the next section continues all of them.
      if (i == sections.size() - 1 || !sections.get(i + 1).ids().containsAll(end.ids())) {
        names(end, -4, y + 10, 45);
        y += nameHeight(end) + 14;
      }
      y += 8;
    }
    marks.addAll(Legend.shapes(y + 12));
    int height = y + 30;
    Html background =
        Svg.rect(0.5, 0.5, width - 1, height - 1)
            .with("rx", 6)
            .with("fill", "#fff")
            .with("stroke", "#d0d7de")
            .empty();
    List<Html> shapes =
        Stream.of(List.of(background), bands, lines.shapes(), marks).flatMap(List::stream).toList();
    return new Svg.Picture(
        width,
        height,
        "How " + Words.count(drawing.steps().size(), "step") + " depend on the columns",
        shapes);
  }

  /** Draws a section, and gives the lanes at its end. */
  private Lanes section(GraphSection section) {
    Lanes lanes = Lanes.of(section.steps().get(0).before(), section.ids());
    y += nameHeight(lanes) + 18;
    names(lanes, 2, y - 9, -45);
    if (section.folded() > 0) {
      marks.add(
          words(width - 12, y - 8, Legend.GREY)
              .with("text-anchor", "end")
              .around(Words.count(section.folded(), "other column") + " folded away"));
    }
    for (int lane = 0; lane < lanes.ids().size(); lane++) {
      lines.start(lanes.ids().get(lane), lane, y - 4);
    }
    for (StepSummary step : section.steps()) {
      Lanes before = Lanes.of(step.before(), section.ids());
      bridge(lanes, before);
      lanes = Lanes.of(step.after(), section.ids());
      band(new StepNode(step, drawing.graph().flowsInto(step.number()), before, lanes, lines, y));
    }
    y += 8;
    lanes.ids().forEach(id -> lines.end(id, y));
    return lanes;
  }

  /** Continues the lines past steps that are not drawn, which may move, add or remove columns. */
  private void bridge(Lanes from, Lanes to) {
    if (!from.ids().equals(to.ids())) {
      for (ColumnId id : from.ids()) {
        if (to.laneOf(id) < 0) {
          lines.end(id, y);
        } else {
          lines.shift(id, from.laneOf(id), to.laneOf(id), y, y + GAP);
        }
      }
      y += GAP;
      to.ids().stream()
          .filter(id -> from.laneOf(id) < 0)
          .forEach(id -> lines.start(id, to.laneOf(id), y));
    }
  }

  private void band(StepNode node) {
    if (node.step().number() % 2 == 1) {
      bands.add(Svg.rect(1, y, width - 2, StepNode.HEIGHT).with("fill", "#f3f5f8").empty());
    }
    node.route();
    marks.addAll(node.shapes());
    int baseline = node.middle() + 4;
    marks.add(
        words(captionX, baseline, StepNode.INK)
            .with("text-anchor", "end")
            .with("font-weight", 700)
            .around(String.valueOf(node.step().number())));
    marks.add(words(captionX + 10, baseline, StepNode.INK).around(caption(node.step())));
    y += StepNode.HEIGHT;
  }

  private void names(Lanes lanes, int indent, int at, int degrees) {
    for (int lane = 0; lane < lanes.ids().size(); lane++) {
      int x = ColumnLines.x(lane) + indent;
      marks.add(
          words(x, at, lines.colour(lanes.ids().get(lane)))
              .with("transform", "rotate(%s %s %s)".formatted(degrees, x, at))
              .around(CellView.abridge(lanes.names().get(lane), MAX_NAME)));
    }
  }

  /** The height of the longest name when it is drawn at a slant, allowing for wide capitals. */
  private static int nameHeight(Lanes lanes) {
    return (int)
        (0.82
            * CHARACTER_WIDTH
            * Math.min(MAX_NAME, lanes.names().stream().mapToInt(String::length).max().orElse(0)));
  }

  private static String caption(StepSummary step) {
    return CellView.abridge(HistoryView.caption(step), MAX_CAPTION);
  }

  private static Html.Tag words(int x, int y, String colour) {
    return Svg.text(x, y).with("font-size", 12).with("fill", colour);
  }
}
