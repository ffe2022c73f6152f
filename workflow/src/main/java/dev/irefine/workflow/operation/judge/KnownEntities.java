package dev.irefine.workflow.operation.judge;

import dev.irefine.engine.spark.BlockQuery;
import dev.irefine.engine.state.GridState;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.recon.Candidate;
import dev.irefine.model.recon.Recon;
import dev.irefine.model.vector.BitVector;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds services and entities in a column's reconciliation data, so that a user need not type them
 * again.
 */
public final class KnownEntities {
  private KnownEntities() {}

  /** The reconciliation data of the first cell that names its service. */
  public static Optional<Recon> any(GridState grid, String column) {
    return first(grid, column, recon -> !recon.serviceIdentity().service().isEmpty());
  }

  /** The data of the first cell that is matched. */
  public static Optional<Recon> matched(GridState grid, String column) {
    return first(grid, column, recon -> recon.match() != null);
  }

  /** An entity that is some cell's match or candidate. */
  public static Optional<Candidate> entity(GridState grid, String column, String id) {
    return first(grid, column, recon -> known(recon, id).isPresent())
        .flatMap(recon -> known(recon, id));
  }

  private static Optional<Candidate> known(Recon recon, String id) {
    return Stream.concat(Stream.ofNullable(recon.match()), recon.candidates().stream())
        .filter(candidate -> candidate.id().equals(id))
        .findFirst();
  }

  private static Optional<Recon> first(GridState grid, String column, Wanted wanted) {
    BlockQuery<List<Recon>> query =
        block ->
            BitVector.copyTrueRows(block.input(0)).stream()
                .boxed()
                .flatMap(
                    row -> Stream.ofNullable(ReconciledCell.reconOf(block.input(1).whole(row))))
                .filter(wanted)
                .limit(1)
                .toList();
    return grid.engine().query(query, List.of(grid.rows().live(), grid.cells(column))).stream()
        .flatMap(List::stream)
        .findFirst();
  }

  private interface Wanted extends Predicate<Recon>, Serializable {}
}
