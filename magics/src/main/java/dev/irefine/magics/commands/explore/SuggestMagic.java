package dev.irefine.magics.commands.explore;

import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Mode;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.run.Waiting;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.transcript.Transcript;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.SuggestionsView;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.suggest.Fix;
import dev.irefine.workflow.suggest.Suggester;
import dev.irefine.workflow.suggest.Suggestion;
import java.util.List;

/** {@code %suggest}. */
final class SuggestMagic {
  static final Magic MAGIC =
      Magic.of(
              "suggest [COLUMN...]",
              "Lists what seems wrong in the table, each with examples and the cell that fixes "
                  + "it. The sure fixes come first, in the order to run them. Name columns to see "
                  + "only their problems. It looks at all rows, and the table does not change.")
          .example("%suggest city amount")
          .doesReadOnly(SuggestMagic::suggest)
          .waiting(Waiting.TO_SHOW)
          .refreshable();

  private SuggestMagic() {}

  private static void suggest(MagicContext context, Arguments arguments) {
    GridState grid = context.grid();
    List<String> columns = grid.projecting(arguments.operandTexts()).names();
    if (!context.output().needsReports()) {
      return;
    }
    boolean hasRecords =
        context.project().mode() == Mode.RECORDS || !grid.recordColumns().isEmpty();
    List<Suggestion> suggestions =
        grid.rows().count() == 0
            ? List.of()
            : Suggester.suggest(grid, columns, hasRecords, context.workspace().evaluationContext());
    long sure = suggestions.stream().filter(Suggestion::sure).count();
    String headline =
        suggestions.isEmpty()
            ? "Found nothing to suggest"
            : Words.count(suggestions.size(), "suggestion")
                + ", "
                + Words.number(sure)
                + " of them sure";
    Message message = Message.of(headline).noting(RowOptions.unusedSelection(context, arguments));
    context.show(
        message, complete -> SuggestionsView.of(suggestions, SuggestMagic::cell, complete));
  }

  private static String cell(Fix fix) {
    if (fix instanceof Fix.ConditionFacet facet) {
      ColumnExpression condition = facet.condition();
      return new MagicText("facet", condition.column())
          .option("--select", "true")
          .evaluating(condition.expression())
          .toString();
    } else if (fix instanceof Fix.DuplicatesFacet facet) {
      return new MagicText("facet", facet.column())
          .option("--type", "duplicates")
          .option("--select", "true")
          .toString();
    }
    return String.join("\n", Transcript.ofOperations(((Fix.StepList) fix).operations()));
  }
}
