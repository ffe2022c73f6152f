package dev.irefine.workflow.operation.service;

import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.rows.RowFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.recon.ServiceIdentity;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Checks for mistakes that would make a data extension wrong although the reply looks fine.
 *
 * @param cells the cells whose entities are extended, in the rows where {@code queries} has an id
 */
record ExtensionChecks(ExtensionService service, ColumnVersion cells, ColumnVersion queries) {

  /** Refuses what is known to be wrong. */
  void require(GridState grid, String action) {
    List<String> faults = find(grid, /* onlyKnownSpaces= */ true);
    if (!faults.isEmpty()) {
      throw new Refusal(action, StringUtils.uncapitalize(faults.get(0)));
    }
  }

  /**
   * Like {@link #require}, but also counts cells whose service has not named its identifier space.
   */
  List<String> warnings(GridState grid) {
    return find(grid, /* onlyKnownSpaces= */ false);
  }

  private List<String> find(GridState grid, boolean onlyKnownSpaces) {
    var faults = new ArrayList<String>();
    ColumnVersion foreign =
        new Foreign(service.endpoint().authority(), onlyKnownSpaces)
            .over(grid.engine(), List.of(cells));
    long foreignCells = BlankRule.NOT_NULL.in(grid.rows(), queries).keep(foreign).count();
    if (foreignCells > 0) {
      faults.add(
          "Another service matched %s, whose ids may name other entities at this one. Extend those rows separately, with --where and --service. If the ids are the same at both, put them in a column, and use %%judge --identifiers --service on it."
              .formatted(Words.count(foreignCells, "cell")));
    }
    if (service.hasClashingSettings()) {
      faults.add(
          "A property is asked for twice with different settings, but the service can return only one of them. Ask in two steps.");
    }
    return faults;
  }

  private record Foreign(ServiceIdentity asked, boolean onlyKnownSpaces) implements RowFunction {
    @Override
    public Object apply(List<@Nullable Object> cells) {
      if (!(cells.get(0) instanceof ReconciledCell cell)) {
        return false;
      }
      ServiceIdentity own = cell.recon().serviceIdentity();
      boolean known = !own.identifierSpace().isEmpty() && !asked.identifierSpace().isEmpty();
      return own.isForeignTo(asked) && (known || !onlyKnownSpaces);
    }
  }
}
