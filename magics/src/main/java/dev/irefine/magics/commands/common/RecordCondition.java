package dev.irefine.magics.commands.common;

import dev.irefine.analysis.facet.Facet;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.analysis.facet.TextFacet;
import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.Records;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.grel.Dependencies;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.magics.run.MagicContext;
import java.util.List;

/**
 * A {@code --where} in records mode. One matching row selects its whole record, so {@code
 * cells.id.value != "1"} would select record 1 through its further rows, which have no id.
 */
final class RecordCondition {
  private RecordCondition() {}

  /**
   * Limits a condition to first rows if only those have data in the columns that it reads. A
   * condition on the key that no first row meets is left alone, since it asks for further rows.
   */
  static Facet of(MagicContext context, GridState grid, Facet where) {
    ColumnExpression condition = where.inputs().get(0);
    Dependencies read = condition.expression().dependencies();
    if (!condition.column().isEmpty() || !read.aspects().isEmpty() || read.columns().isEmpty()) {
      return where;
    }
    Records records = Records.of(grid);
    List<ColumnVersion> cells = read.columns().stream().map(grid::cells).toList();
    ColumnVersion met =
        new Selection(List.of(where), Mode.ROWS)
            .mask(grid, context.workspace().evaluationContext());
    String key = grid.names().get(0);
    if (records.furtherRows().keep(met).count() == 0
        || BlankRule.DATA.inAny(records.furtherRows(), cells).count() > 0
        || (read.columns().equals(List.of(key))
            && grid.rows().keep(records.starts()).keep(met).count() == 0)) {
      return where;
    }
    String code =
        "and(row.index == row.record.fromRowIndex, %s)"
            .formatted(condition.expression().effectiveCode());
    return TextFacet.whereTrue(new ColumnExpression(condition.column(), Expression.parse(code)));
  }
}
