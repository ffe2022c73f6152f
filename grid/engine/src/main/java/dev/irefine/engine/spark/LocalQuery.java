package dev.irefine.engine.spark;

import dev.irefine.model.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Answers a query that takes only a few cells, such as a page. Where a local Spark has the blocks
 * in memory, the calling thread reads them, since a job would take ten times as long.
 */
public final class LocalQuery {
  private LocalQuery() {}

  /** The same answers as {@link Engine#query(BlockQuery, List, List)}. */
  public static <R> List<R> run(
      Engine engine, BlockQuery<R> query, List<ColumnVersion> inputs, List<Integer> blocks) {
    engine.prepare();
    var answers = new ArrayList<R>();
    for (int block : blocks) {
      List<Vector> found =
          inputs.stream()
              .map(cells -> cells.derivation().inMemory(cells.output(), block))
              .takeWhile(Objects::nonNull)
              .toList();
      if (found.size() < inputs.size()) {
        return engine.query(query, inputs, blocks);
      }
      answers.add(BlockReader.apply(block, found, query::answer));
    }
    return answers;
  }
}
