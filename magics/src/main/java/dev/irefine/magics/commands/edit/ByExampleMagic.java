package dev.irefine.magics.commands.edit;

import static java.util.stream.Collectors.joining;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.analysis.synthesis.Example;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.grel.Dependencies;
import dev.irefine.magics.commands.common.ColumnPlacement;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Word;
import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Listing;
import dev.irefine.magics.view.Message;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.operation.OnError;
import dev.irefine.workflow.operation.columns.ColumnAddition;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code %by-example}. */
final class ByExampleMagic {
  private static final Option FROM =
      Option.of(
          "--from COLUMN...",
          "the columns that the result is made from. The new column goes right after the first");
  private static final Option EXAMPLE =
      Option.of(
              "--example INPUT... OUTPUT",
              "a value for each column of `--from`, and then the result that you want for them. Write `''` for a blank")
          .repeated();

  static final Magic MAGIC =
      Magic.of(
              "by-example NAME",
              "Adds a column from a few examples of what it should hold. It finds the simplest expression that gives your examples, and shows it. It also lists the rows where another example would help.")
          .options(FROM, EXAMPLE, ColumnPlacement.POSITION)
          .options(Steps.FILTERED)
          .example("%by-example user --from email --example ada@example.org Ada")
          .does(ByExampleMagic::add);

  private ByExampleMagic() {}

  private static void add(MagicContext context, Arguments arguments) {
    String name = arguments.operand(0);
    String base = arguments.required(FROM);
    GridState grid = context.grid();
    EvaluationContext evaluationContext = context.workspace().evaluationContext();
    Selection selection = RowOptions.selection(context, arguments, base);
    LearntColumn learnt =
        LearntColumn.of(
            grid,
            selection.rows(grid, evaluationContext),
            arguments.texts(FROM),
            examples(arguments),
            evaluationContext);
    Dependencies reads = learnt.expression().dependencies();
    if (reads.columns().isEmpty() && !reads.reads(Dependencies.Aspect.OWN_CELL)) {
      context.warn(
          "Every row gets the same result, because nothing in your examples was found to come from the input. If that is wrong, add an example with another result.");
    }
    int index = ColumnPlacement.indexOfNew(context, arguments, base);
    Steps.run(
        context,
        arguments,
        new ColumnAddition(selection, base, name, index, learnt.expression(), OnError.BLANK));
    context.show(
        Message.of("The expression is " + learnt.expression().code()),
        message -> view(learnt, grid.rows().count(), message));
  }

  private static List<Example> examples(Arguments arguments) {
    arguments.required(EXAMPLE);
    int columns = arguments.texts(FROM).size();
    var examples = new ArrayList<Example>();
    for (Arguments.Given given : arguments.given()) {
      List<Word> words = given.values();
      if (!given.option().equals(EXAMPLE)) {
        continue;
      } else if (words.size() != columns + 1) {
        throw arguments.misuse(
            "example %d has %s, but needs %d: one for each column of --from, and then the result. A value with spaces goes in quotes."
                .formatted(examples.size() + 1, Words.count(words.size(), "value"), columns + 1));
      }
      var inputs = new ArrayList<@Nullable Object>();
      words.subList(0, columns).forEach(word -> inputs.add(word.value()));
      examples.add(new Example(inputs, words.get(columns).text()));
    }
    return examples;
  }

  private static Display view(LearntColumn learnt, long rows, Message message) {
    if (learnt.doubts().isEmpty()) {
      return message.above("by-example", learnt.json(), Html.EMPTY, "");
    }
    var headings = new ArrayList<>(List.of("row"));
    headings.addAll(learnt.from());
    headings.addAll(List.of("result", "could also be"));
    var lines = new ArrayList<List<String>>();
    for (LearntColumn.Doubt doubt : learnt.doubts()) {
      var line = new ArrayList<>(List.of(Words.number(doubt.row() + 1)));
      doubt.inputs().forEach(cell -> line.add(CellView.text(cell)));
      line.add(CellView.text(doubt.result()));
      line.add(doubt.alternatives().stream().map(CellView::text).collect(joining("  or  ")));
      lines.add(line);
    }
    var listing = new Listing(headings, lines);
    String among =
        learnt.sampled() < rows ? ", among " + Words.count(learnt.sampled(), "row") + " tried" : "";
    return message
        .noting(
            List.of(
                "Other expressions also give your examples. They differ in rows like these"
                    + among
                    + ". If a result is wrong, add that row as an example."))
        .above("by-example", learnt.json(), listing.html(), listing.text());
  }
}
