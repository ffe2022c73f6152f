package dev.irefine.workflow.operation.service;

import dev.irefine.grid.cell.Reconciled;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.recon.Authority;
import dev.irefine.grid.rows.Presence;
import dev.irefine.grid.rows.RowRule;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.workflow.operation.Effect;
import dev.irefine.workflow.operation.Report;
import dev.irefine.workflow.operation.RowEffect;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a data extension did, and what may have gone wrong with no sign in the reply.
 *
 * @param cells those whose entities it asked about, in the rows where {@code questions} has an id
 */
record Extended(RowEffect effect, Facts service, Version cells, Version questions)
    implements Effect {
  @Override
  public List<Version> versions() {
    return List.of(effect.written(), cells, questions);
  }

  @Override
  public Report measure(GridState before, GridState after) {
    Report report = effect.measure(before, after);
    var warnings = new ArrayList<>(report.warnings());
    Version foreign =
        new Foreign(service.endpoint().authority()).over(before.engine(), List.of(cells));
    long strangers = Presence.NOT_NULL.in(before.rows(), questions).keep(foreign).count();
    if (strangers > 0) {
      warnings.add(
          "Another service matched %s, whose ids may name other entities at this one. Extend those rows apart, with --where and --service."
              .formatted(Words.count(strangers, "cell")));
    }
    if (service.hasClashingSettings()) {
      warnings.add(
          "A property is asked for twice with different settings, but a reply has room for one answer. Ask in two steps.");
    }
    return new Report(report.summary(), warnings, report.columns(), report.rows());
  }

  private record Foreign(Authority asked) implements RowRule {
    @Override
    public Object apply(List<@Nullable Object> cells) {
      return cells.get(0) instanceof Reconciled cell && cell.recon().authority().isForeignTo(asked);
    }
  }
}
