package dev.irefine.magics.commands.look;

import dev.irefine.grid.fault.Words;
import dev.irefine.grid.profile.Profile;
import dev.irefine.grid.state.Column;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.RowSet;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.run.Context;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.Waiting;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.profile.ProfilesView;
import java.util.List;

/** {@code %describe}. */
final class DescribeMagic {
  static final Magic MAGIC =
      Magic.of(
              "describe [COLUMN...]",
              "Shows the types, blanks, errors, distinct values and a small chart of each column, or of those named, in the rows that the facets select.")
          .example("%describe city amount")
          .looks(DescribeMagic::describe)
          .waiting(Waiting.TO_SHOW);

  private DescribeMagic() {}

  private static void describe(Context context, Arguments arguments) {
    GridState grid = context.grid();
    List<String> named = arguments.operandTexts();
    List<Column> columns = (named.isEmpty() ? grid : grid.projecting(named)).columns();
    RowSet rows = context.matching();
    List<Profile> profiles = Profile.of(rows, columns);
    Message message =
        Message.of(
                Words.count(columns.size(), "column") + " in " + Words.count(rows.count(), "row"))
            .noting(RowOptions.selectionNote(context.project().selection()));
    context.show(
        message,
        complete -> ProfilesView.of(profiles, rows.count(), grid.rows().count(), complete));
  }
}
