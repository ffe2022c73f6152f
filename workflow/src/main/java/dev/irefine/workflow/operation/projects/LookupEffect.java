package dev.irefine.workflow.operation.projects;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.operation.Effect;
import dev.irefine.workflow.operation.Report;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Says how many keys a lookup matched, and names some of those that matched no row or several.
 *
 * @param keyed true in the rows that have a key
 * @param counts how many rows each one matched
 */
record LookupEffect(ProjectLookup lookup, ColumnVersion keyed, ColumnVersion counts)
    implements Effect {
  private static final int EXAMPLES = 3;
  private static final int ROWS_SEARCHED = 100;

  @Override
  public List<ColumnVersion> versions() {
    return List.of(keyed, counts);
  }

  @Override
  public Report measure(GridState before, GridState after) {
    RowSet asked = after.rows().keep(keyed);
    RowSet matched = asked.keep(Masks.where(after.engine(), counts, new AtLeast(1)));
    RowSet unmatched = asked.remove(matched.live());
    RowSet ambiguous = asked.keep(Masks.where(after.engine(), counts, new AtLeast(2)));
    var warnings = new ArrayList<String>();
    if (unmatched.count() > 0) {
      warnings.add(keysOf(unmatched, "no row", after) + " The new cells there are blank.");
    }
    if (ambiguous.count() > 0) {
      warnings.add(keysOf(ambiguous, "several rows", after) + " The first of them was taken.");
    }
    String summary =
        "added "
            + Words.list(lookup.names())
            + " from "
            + lookup.project()
            + ", matching "
            + Words.number(matched.count())
            + " of "
            + Words.count(after.rows().count(), "row");
    return new Report(summary, warnings, lookup.names(), matched.live());
  }

  private String keysOf(RowSet rows, String outcome, GridState grid) {
    List<String> examples =
        Page.of(grid.projecting(List.of(lookup.key())), rows, 0, ROWS_SEARCHED).lines().stream()
            .map(line -> '"' + StringUtils.abbreviate(Cells.label(line.cells().get(0)), 40) + '"')
            .distinct()
            .limit(EXAMPLES)
            .toList();
    return "In "
        + Words.count(rows.count(), "row")
        + " the key matches "
        + outcome
        + " of "
        + lookup.project()
        + ", such as "
        + Words.list(examples)
        + ".";
  }

  private record AtLeast(long rows) implements Masks.CellTest {
    @Override
    public boolean passes(@Nullable Object cell) {
      return cell instanceof Long count && count >= rows;
    }
  }
}
