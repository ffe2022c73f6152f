package dev.irefine.magics.commands.history;

import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.irefine.magics.commands.common.StepNames;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.run.StaleCell;
import dev.irefine.magics.run.Waiting;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.history.HistoryGraph;
import dev.irefine.magics.view.history.HistoryView;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.diff.ChangeCounts;
import dev.irefine.workflow.history.ColumnId;
import dev.irefine.workflow.history.DependencyGraph;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.history.StepSummary;
import dev.irefine.workflow.project.Project;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code %history}. */
final class GraphMagic {

  private static final int MAX_ROWS_COUNTED_LIVE = 20_000;

  private static final Option COLUMN =
      Option.of(
          "--column COLUMN",
          "draw only the steps that use or change this column, and the steps that they "
              + "depend on");
  private static final Option STEPS =
      Option.of(
          "--steps A..B", "draw only steps A to B. You can leave out either end, as in `5..`");

  static final Magic MAGIC =
      Magic.of(
              "history",
              "Lists the steps so far, and counts what each one changed. It also draws a graph of "
                  + "the columns that each step uses and changes.")
          .options(COLUMN, STEPS, GraphFile.GRAPH)
          .example("%history --column city --graph history.svg")
          .doesReadOnly(GraphMagic::show)
          .waiting(Waiting.FOR_NOTHING)
          .refreshableWithout(List.of(GraphFile.GRAPH));

  private GraphMagic() {}

  private static void show(MagicContext context, Arguments arguments) {
    Project project = context.project();
    History history = project.history();
    List<Step> parked = context.journal().parkedSteps(project.name());
    List<StepSummary> all =
        StepSummary.of(Stream.concat(history.steps().stream(), parked.stream()).toList());
    var graph = new DependencyGraph(all);
    List<StepSummary> drawn = all.subList(0, history.position());
    if (arguments.has(COLUMN)) {
      drawn = touching(drawn, graph, history, arguments.required(COLUMN));
    }
    if (arguments.has(STEPS)) {
      drawn = between(drawn, history, arguments);
    }
    var drawing = new HistoryGraph(drawn, graph, drawn.size() < history.position());
    List<StaleCell> staleCells =
        StaleCell.find(context.journal(), context.order(), context.workspace());
    Message message =
        Message.of(
                project.name()
                    + ": "
                    + StepNames.describePosition(history)
                    + (parked.isEmpty() ? "" : ", and " + parked.size() + " parked"))
            .warning(
                context
                    .journal()
                    .failure(project.name())
                    .map(failure -> "Steps are parked. " + failure)
                    .stream()
                    .toList())
            .warning(StaleCell.warnings(staleCells));
    context.show(
        GraphFile.export(context, arguments, drawing, message),
        complete ->
            HistoryView.of(
                    all,
                    history.position(),
                    history.steps().size(),
                    changes(context, drawing),
                    drawing,
                    complete)
                .with("drift", json(staleCells)));
  }

  /**
   * Counts the changes of the drawn steps, up to the first that still waits for a service. A live
   * view is redrawn after each click, so on a large table it starts no job to count.
   */
  private static Map<Integer, ChangeCounts> changes(MagicContext context, HistoryGraph drawing) {
    History history = context.project().history();
    int firstPending = history.pending().stream().findFirst().orElse(Integer.MAX_VALUE);
    boolean countsAll =
        !context.isDryRun() || history.origin().grid().rows().count() <= MAX_ROWS_COUNTED_LIVE;
    var changes = new HashMap<Integer, ChangeCounts>();
    for (StepSummary summary : drawing.steps()) {
      Step step = history.step(summary.number());
      if (summary.number() < firstPending && (countsAll || ChangeCounts.isAtHand(step))) {
        changes.put(summary.number(), ChangeCounts.of(step));
      }
    }
    return changes;
  }

  private static ArrayNode json(List<StaleCell> staleCells) {
    ArrayNode json = JsonFields.array(List.of());
    for (StaleCell cell : staleCells) {
      String cause = cell.cause().name().toLowerCase(Locale.ROOT);
      cell.steps().forEach(step -> json.addObject().put("step", step).put("cause", cause));
    }
    return json;
  }

  /**
   * The steps that touch a column, with their ancestors. The column may be given by any name that
   * it ever had; the most recent use of the name wins.
   */
  private static List<StepSummary> touching(
      List<StepSummary> steps, DependencyGraph graph, History history, String column) {
    ColumnId id =
        IntStream.rangeClosed(0, history.position())
            .mapToObj(back -> history.at(history.position() - back).columns().idOf(column))
            .flatMap(Optional::stream)
            .findFirst()
            .orElseGet(() -> history.present().columns().ids().get(history.grid().indexOf(column)));
    Set<Integer> numbers =
        graph.withAncestors(
            steps.stream()
                .filter(step -> step.touched().contains(id))
                .map(StepSummary::number)
                .toList());
    return steps.stream().filter(step -> numbers.contains(step.number())).toList();
  }

  private static List<StepSummary> between(
      List<StepSummary> steps, History history, Arguments arguments) {
    String[] ends = arguments.required(STEPS).split("\\.\\.", -1);
    if (ends.length > 2) {
      throw arguments.misuse("--steps takes a range such as 10..20.");
    }
    int first =
        ends[0].isEmpty()
            ? 1
            : StepNames.within(history, ends[0], 1, history.position(), "draw from step");
    String end = ends[ends.length - 1];
    int last =
        end.isEmpty()
            ? history.position()
            : StepNames.within(history, end, first, Integer.MAX_VALUE, "draw up to step");
    return steps.stream().filter(step -> step.number() >= first && step.number() <= last).toList();
  }
}
