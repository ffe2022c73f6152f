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
  private final ColumnLines wires = new ColumnLines();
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
      if (i == sections.size() - 1 || !sections.get(i + 1).wires().containsAll(end.wires())) {
        names(end, -4, y + 10, 45);
        y += nameHeight(end) + 14;
      }
      y += 8;
    }
    marks.addAll(Legend.shapes(y + 12));
    int height = y + 30;
    Html paper =
        Svg.rect(0.5, 0.5, width - 1, height - 1)
            .with("rx", 6)
            .with("fill", "#fff")
            .with("stroke", "#d0d7de")
            .empty();
    List<Html> shapes =
        Stream.of(List.of(paper), bands, wires.shapes(), marks).flatMap(List::stream).toList();
    return new Svg.Picture(
        width,
        height,
        "How " + Words.count(drawing.steps().size(), "step") + " depend on the columns",
        shapes);
  }

  /** Draws a section, and gives the lanes at its end. */
  private Lanes section(GraphSection section) {
    Lanes lanes = Lanes.of(section.steps().get(0).before(), section.wires());
    y += nameHeight(lanes) + 18;
    names(lanes, 2, y - 9, -45);
    if (section.folded() > 0) {
      marks.add(
          words(width - 12, y - 8, Legend.GREY)
              .with("text-anchor", "end")
              .around(Words.count(section.folded(), "other column") + " folded away"));
    }
    for (int lane = 0; lane < lanes.wires().size(); lane++) {
      wires.start(lanes.wires().get(lane), lane, y - 4);
    }
    for (StepSummary step : section.steps()) {
      Lanes before = Lanes.of(step.before(), section.wires());
      bridge(lanes, before);
      lanes = Lanes.of(step.after(), section.wires());
      band(new StepNode(step, drawing.graph().flowsInto(step.number()), before, lanes, wires, y));
    }
    y += 8;
    lanes.wires().forEach(wire -> wires.end(wire, y));
    return lanes;
  }

  /** Continues the lines past steps that are not drawn, which may move, add or remove columns. */
  private void bridge(Lanes from, Lanes to) {
    if (!from.wires().equals(to.wires())) {
      for (ColumnId wire : from.wires()) {
        if (to.laneOf(wire) < 0) {
          wires.end(wire, y);
        } else {
          wires.shift(wire, from.laneOf(wire), to.laneOf(wire), y, y + GAP);
        }
      }
      y += GAP;
      to.wires().stream()
          .filter(wire -> from.laneOf(wire) < 0)
          .forEach(wire -> wires.start(wire, to.laneOf(wire), y));
    }
  }

  private void band(StepNode glyph) {
    if (glyph.step().number() % 2 == 1) {
      bands.add(Svg.rect(1, y, width - 2, StepNode.HEIGHT).with("fill", "#f3f5f8").empty());
    }
    glyph.route();
    marks.addAll(glyph.shapes());
    int baseline = glyph.middle() + 4;
    marks.add(
        words(captionX, baseline, StepNode.INK)
            .with("text-anchor", "end")
            .with("font-weight", 700)
            .around(String.valueOf(glyph.step().number())));
    marks.add(words(captionX + 10, baseline, StepNode.INK).around(caption(glyph.step())));
    y += StepNode.HEIGHT;
  }

  private void names(Lanes lanes, int indent, int at, int degrees) {
    for (int lane = 0; lane < lanes.wires().size(); lane++) {
      int x = ColumnLines.x(lane) + indent;
      marks.add(
          words(x, at, wires.colour(lanes.wires().get(lane)))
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
