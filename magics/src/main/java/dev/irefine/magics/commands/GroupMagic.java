package dev.irefine.magics.commands;

import com.google.common.collect.Maps;
import dev.irefine.engine.group.Aggregate;
import dev.irefine.engine.group.AggregateFunction;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.magics.commands.common.Projects;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.StepAppender;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.TableView;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.operation.reshape.Measure;
import dev.irefine.workflow.operation.reshape.RowGrouping;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * {@code %group}. The new project starts from the rows and columns that are grouped, and the
 * grouping is its first step. So its history, its graph and its recipe say how it was made.
 */
final class GroupMagic {
  private static final Option AS = Option.of("--as NAME", "a name for the new project");
  private static final Option SEPARATOR =
      Option.of(
          "--separator TEXT",
          "what `--join` puts between values. The default is a comma and a space");
  private static final Option ACROSS =
      Option.of(
          "--across COLUMN",
          "give each value of this column its own column of results, as a pivot table does");

  private static final Map<Option, AggregateFunction> FUNCTIONS =
      Maps.uniqueIndex(List.of(AggregateFunction.values()), GroupMagic::option);

  static final Magic MAGIC =
      Magic.of(
              "group COLUMN...",
              "Makes a new project with one row for each group of rows that are alike in these "
                  + "columns, and switches to it. The results follow those columns, in the order "
                  + "that you ask for them. Blank cells are skipped.")
          .options(AS)
          .options(List.copyOf(FUNCTIONS.keySet()))
          .options(SEPARATOR, ACROSS, RowOptions.SELECTED, RowOptions.WHERE)
          .example("%group city --count --join id --as cities")
          .does(GroupMagic::group);

  private GroupMagic() {}

  private static Option option(AggregateFunction function) {
    String help =
        switch (function) {
          case COUNT -> "the number of rows. With columns, the number of cells that are not blank";
          case SUM -> "the total of the numbers";
          case MEAN -> "the average of the numbers";
          case MEDIAN -> "the middle number, or the average of the two in the middle";
          case MIN -> "the lowest number, the earliest date, or the first text in the alphabet";
          case MAX -> "the highest number, the latest date, or the last text in the alphabet";
          case DISTINCT -> "the number of different values";
          case COMMONEST -> "the most frequent value";
          case LONGEST -> "the value with the most characters";
          case FIRST -> "the first value";
          case LAST -> "the last value";
          case JOIN -> "all the values in one cell";
        };
    String values = function == AggregateFunction.COUNT ? " [COLUMN...]" : " COLUMN...";
    return Option.of("--" + function.keyword() + values, help).repeated();
  }

  private static void group(MagicContext context, Arguments arguments) {
    String name = arguments.required(AS);
    var grouping =
        new RowGrouping(
            arguments.operandTexts(), arguments.text(ACROSS).orElse(null), measures(arguments));
    String source = context.project().name();
    List<String> notes = RowOptions.unusedSelection(context, arguments);
    Projects.derive(context, name, "grouping " + source, input(context, arguments, grouping));
    Step step = StepAppender.of(context, arguments).append(grouping, null);
    GridState groups = step.after().grid();
    String headline =
        "Made %s from %s: %s. Using %1$s".formatted(name, source, step.report().summary());
    context.show(
        Message.of(headline).noting(notes),
        message -> TableView.of(groups, groups.rows(), 0, TableView.PAGE_ROWS).under(message));
  }

  /** Leaves out what is not grouped, so that a save of the new project does not reveal it. */
  private static GridState input(MagicContext context, Arguments arguments, RowGrouping grouping) {
    GridState grid = context.grid();
    grouping.columns().forEach(grid::indexOf);
    EvaluationContext now = context.workspace().evaluationContext();
    GridState selected =
        grid.withRows(RowOptions.selection(context, arguments, "").rows(grid, now));
    return GridState.of(
        grid.columns().stream()
            .filter(column -> grouping.columns().contains(column.name()))
            .toList(),
        grouping.rowsToGroup(selected, now));
  }

  private static List<Measure> measures(Arguments arguments) {
    String separator = arguments.text(SEPARATOR).orElse(Aggregate.USUAL_SEPARATOR);
    var measures = new ArrayList<Measure>();
    for (Arguments.Given given : arguments.given()) {
      AggregateFunction function = FUNCTIONS.get(given.option());
      if (function != null && given.values().isEmpty()) {
        measures.add(Measure.ROWS);
      } else if (function != null) {
        given.values().forEach(word -> measures.add(new Measure(function, word.text(), separator)));
      }
    }
    if (arguments.has(SEPARATOR) && !arguments.has(option(AggregateFunction.JOIN))) {
      throw arguments.misuse("--separator goes with --join. Add that, or leave it out.");
    }
    return measures;
  }
}
