package dev.irefine.magics.view.history;

import dev.irefine.grid.fault.Words;
import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Svg;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.history.DependencyGraph;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws the applied steps from top to bottom, each beside its description. */
final class GraphPicture {
  private static final int MAX_NAME = 22;
  private static final int MAX_CAPTION = 76;

  /** The names stand again this often, so that a column can be followed down a long history. */
  private static final int STEPS_BETWEEN_NAMES = 14;

  private static final double CHARACTER_WIDTH = 6.8;
  private static final int MIN_WIDTH = 680;

  private final History history;
  private final List<Resource> hidden;
  private final int captionX;
  private final Wires wires = new Wires();
  private final List<Html> bands = new ArrayList<>();
  private final List<Html> marks = new ArrayList<>();
  private int y = 8;

  private GraphPicture(History history) {
    this.history = history;
    this.hidden = Lanes.hiddenIn(history);
    int lanes =
        IntStream.rangeClosed(0, history.position())
            .map(number -> history.at(number).wires().size())
            .max()
            .orElse(0);
    this.captionX = Wires.x(lanes + hidden.size()) + 24;
  }

  static Html of(History history, DependencyGraph graph) {
    return new GraphPicture(history).draw(graph);
  }

  private Html draw(DependencyGraph graph) {
    int longest =
        history.applied().stream().mapToInt(step -> caption(step).length()).max().orElse(0);
    int width =
        Math.max(MIN_WIDTH, captionX + 24 + (int) (Math.max(longest, MAX_NAME) * CHARACTER_WIDTH));
    Lanes lanes = Lanes.of(history.origin(), hidden);
    heading(lanes);
    for (int lane = 0; lane < lanes.wires().size(); lane++) {
      wires.start(lanes.wires().get(lane), lane, y - 4);
    }
    for (int number = 1; number <= history.position(); number++) {
      Lanes after = Lanes.of(history.at(number), hidden);
      band(
          number,
          new StepGlyph(history.step(number), graph.flowsInto(number), lanes, after, wires, y),
          width);
      lanes = after;
      if (number % STEPS_BETWEEN_NAMES == 0
          && number + STEPS_BETWEEN_NAMES / 2 < history.position()) {
        reminder(lanes);
      }
    }
    y += 8;
    lanes.wires().forEach(wire -> wires.end(wire, y));
    footing(lanes);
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
    return Svg.image(
        width,
        height,
        "How " + Words.count(history.position(), "step") + " depend on the columns",
        shapes);
  }

  private void band(int number, StepGlyph glyph, int width) {
    if (number % 2 == 1) {
      bands.add(Svg.rect(1, y, width - 2, StepGlyph.HEIGHT).with("fill", "#f3f5f8").empty());
    }
    glyph.route();
    marks.addAll(glyph.shapes());
    int baseline = y + StepGlyph.HEIGHT / 2 + 5;
    marks.add(
        words(captionX, baseline, StepGlyph.INK)
            .with("text-anchor", "end")
            .with("font-weight", 700)
            .around(String.valueOf(number)));
    marks.add(words(captionX + 10, baseline, StepGlyph.INK).around(caption(glyph.step())));
    y += StepGlyph.HEIGHT;
  }

  private void heading(Lanes lanes) {
    y += (int) (0.72 * longestName(lanes)) + 18;
    names(lanes, 2, y - 9, -45);
  }

  private void footing(Lanes lanes) {
    names(lanes, -4, y + 10, 45);
    y += (int) (0.72 * longestName(lanes)) + 22;
  }

  /** Names that run down beside their wires. */
  private void reminder(Lanes lanes) {
    names(lanes, 4, y + 6, 90);
    y += longestName(lanes) + 12;
  }

  private void names(Lanes lanes, int indent, int at, int degrees) {
    for (int lane = 0; lane < lanes.wires().size(); lane++) {
      int x = Wires.x(lane) + indent;
      marks.add(
          words(x, at, wires.colour(lanes.wires().get(lane)))
              .with("transform", "rotate(%s %s %s)".formatted(degrees, x, at))
              .around(CellView.abridge(lanes.names().get(lane), MAX_NAME)));
    }
  }

  private static int longestName(Lanes lanes) {
    return (int)
        (CHARACTER_WIDTH
            * Math.min(MAX_NAME, lanes.names().stream().mapToInt(String::length).max().orElse(0)));
  }

  private static String caption(Step step) {
    return CellView.abridge(HistoryView.caption(step), MAX_CAPTION);
  }

  private static Html.Tag words(int x, int y, String colour) {
    return Svg.text(x, y).with("font-size", 12).with("fill", colour);
  }
}
