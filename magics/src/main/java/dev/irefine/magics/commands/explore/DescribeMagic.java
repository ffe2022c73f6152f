package dev.irefine.magics.commands.explore;

import dev.irefine.analysis.profile.ColumnProfile;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.run.Waiting;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.profile.ProfilesView;
import dev.irefine.model.error.Words;
import java.util.List;

/** {@code %describe}. */
final class DescribeMagic {
  static final Magic MAGIC =
      Magic.of(
              "describe [COLUMN...]",
              "Summarises each column: its types, blanks and errors, and its commonest and rarest values. "
                  + "Numbers and dates get a mean, a median and a small chart. Text gets its patterns, "
                  + "in which `9` is a digit, `A` a capital and `a` some small letters. Name columns to see only those. It counts the rows that the "
                  + "facets select.")
          .example("%describe city amount")
          .doesReadOnly(DescribeMagic::describe)
          .waiting(Waiting.TO_SHOW);

  private DescribeMagic() {}

  private static void describe(MagicContext context, Arguments arguments) {
    GridState grid = context.grid();
    List<String> named = arguments.operandTexts();
    List<Column> columns = (named.isEmpty() ? grid : grid.projecting(named)).columns();
    RowSet rows = context.matching();
    List<ColumnProfile> profiles = ColumnProfile.of(rows, columns);
    Message message =
        Message.of(
                Words.count(columns.size(), "column") + " in " + Words.count(rows.count(), "row"))
            .noting(RowOptions.selectionNote(context.project().selection()));
    context.show(
        message,
        complete -> ProfilesView.of(profiles, rows.count(), grid.rows().count(), complete));
  }
}
