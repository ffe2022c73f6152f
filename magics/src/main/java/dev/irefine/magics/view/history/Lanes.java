package dev.irefine.magics.view.history;

import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.history.ColumnId;
import dev.irefine.workflow.history.ColumnList;
import dev.irefine.workflow.history.StepSummary;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The columns drawn between two steps, from left to right. Stars and flags come first, if drawn.
 */
record Lanes(List<ColumnId> ids, List<String> names) {
  private static final ColumnId STARS = new ColumnId(0, -1);
  private static final ColumnId FLAGS = new ColumnId(0, -2);

  /** The columns that a step touches, including the hidden columns of stars and flags. */
  static Set<ColumnId> touchedBy(StepSummary step) {
    Set<ColumnId> ids = step.touched();
    if (step.footprint().kind() == StepKind.OPAQUE) {
      return ids;
    }
    Stream.concat(step.footprint().allReads().stream(), step.footprint().writes().stream())
        .forEach(resource -> hidden(resource).ifPresent(ids::add));
    return ids;
  }

  static Lanes of(ColumnList columns, Set<ColumnId> drawn) {
    List<ColumnId> ids =
        Stream.concat(Stream.of(STARS, FLAGS), columns.ids().stream())
            .filter(drawn::contains)
            .toList();
    return new Lanes(
        ids,
        ids.stream()
            .map(id -> columns.nameOf(id).orElse(id.equals(STARS) ? "(stars)" : "(flags)"))
            .toList());
  }

  /** The id of a column or of a hidden column, if it is drawn here. */
  Optional<ColumnId> idOf(Resource resource) {
    int lane = resource.isColumn() ? names.lastIndexOf(resource.column()) : -1;
    return lane < 0 ? hidden(resource).filter(ids::contains) : Optional.of(ids.get(lane));
  }

  int laneOf(ColumnId id) {
    return ids.indexOf(id);
  }

  private static Optional<ColumnId> hidden(Resource resource) {
    return Optional.ofNullable(
        resource.equals(Resource.STARS) ? STARS : resource.equals(Resource.FLAGS) ? FLAGS : null);
  }
}
