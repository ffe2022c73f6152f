package dev.irefine.workflow.operation.cells;

import dev.irefine.analysis.convert.Reading;
import dev.irefine.analysis.profile.ColumnSummary;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.Outcome;
import dev.irefine.expressions.evaluation.OutcomeCounts;
import dev.irefine.expressions.grel.GrelLiterals;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.operation.Effect;
import dev.irefine.workflow.operation.Report;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * States the reading of a conversion, and lists the values that it left.
 *
 * @param misfits true in the selected rows whose cell does not fit the reading
 */
record ConversionEffect(
    String column, Reading reading, ColumnVersion outcomes, ColumnVersion misfits)
    implements Effect {
  private static final int QUOTED_CHARACTERS = 40;

  @Override
  public List<ColumnVersion> versions() {
    return List.of(outcomes, misfits);
  }

  @Override
  public Report measure(GridState before, GridState after) {
    long converted = OutcomeCounts.of(after.rows(), outcomes).changed();
    RowSet left = after.rows().keep(misfits);
    return new Report(
            "converted %s in %s to %s"
                .formatted(Words.count(converted, "cell"), column, reading.describe()),
            left.count() == 0 ? List.of() : List.of(listing(after, left)),
            List.of(column),
            Masks.or(after.engine(), Outcome.notable(after.engine(), outcomes), misfits))
        .unchangedIf(converted == 0 && left.count() == 0);
  }

  private String listing(GridState grid, RowSet left) {
    ColumnSummary summary = ColumnSummary.of(left, grid.cells(column));
    List<String> values =
        Stream.concat(summary.frequent().stream(), summary.rarest().stream())
            .distinct()
            .map(ConversionEffect::quoted)
            .toList();
    long unlisted = summary.distinct() - values.size();
    if (unlisted > 0) {
      String misfit =
          "cells[%s].value"
              .formatted(GrelLiterals.string(column))
              .transform("isNonBlank(%1$s) && type(%1$s) == \"string\""::formatted);
      return "%s did not fit, and stayed as they were: %s and %s. To see them all, run %%show --where '%s'"
          .formatted(
              Words.count(left.count(), "cell"),
              String.join(", ", values),
              Words.count(unlisted, "other value"),
              misfit.replace("'", "''"));
    }
    return Words.count(left.count(), "cell")
        + (left.count() == 1
            ? " did not fit, and stayed as it was: "
            : " did not fit, and stayed as they were: ")
        + Words.list(values)
        + ".";
  }

  private static String quoted(ColumnSummary.Frequent value) {
    return '"'
        + StringUtils.abbreviate(Cells.label(value.cell()), QUOTED_CHARACTERS)
        + '"'
        + (value.count() == 1 ? "" : " ×" + Words.number(value.count()));
  }
}
