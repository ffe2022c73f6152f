package dev.irefine.expressions.evaluation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Lists;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockQuery;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/** The outcomes of a step, counted over the live rows. */
public final class OutcomeCounts implements Serializable {
  private static final long serialVersionUID = 1;

  private long changed;
  private long failed;
  private long notable;

  private OutcomeCounts() {}

  /** Counts the outcomes. This also computes the step's cells, if they are not cached yet. */
  public static OutcomeCounts of(RowSet rows, ColumnVersion outcomes) {
    List<OutcomeCounts> blocks = byBlock(rows, outcomes);
    // With these counts cached, showing the step's first changes reads only their block.
    rows.keep(Outcome.notable(rows.engine(), outcomes))
        .noteCounts(blocks.stream().map(block -> (int) block.notable).toList());
    var total = new OutcomeCounts();
    blocks.forEach(total::add);
    return total;
  }

  /** The rows that failed, already counted. */
  static RowSet failedRows(RowSet rows, ColumnVersion outcomes) {
    RowSet failed = rows.keep(Outcome.failed(rows.engine(), outcomes));
    failed.noteCounts(byBlock(rows, outcomes).stream().map(block -> (int) block.failed).toList());
    return failed;
  }

  /** Prepares {@link #of} for several steps, in one job for all that have the same blocks. */
  public static void countTogether(List<Subject> subjects) {
    subjects.stream()
        .filter(subject -> !isCached(subject.rows, subject.outcomes))
        .collect(groupingBy(subject -> subject.rows.everyRow(), LinkedHashMap::new, toList()))
        .values()
        .forEach(OutcomeCounts::count);
  }

  /** Whether {@link #of} needs no job. */
  public static boolean isCached(RowSet rows, ColumnVersion outcomes) {
    return rows.engine().recall(Counting.BLOCK, List.of(rows.live(), outcomes)).isPresent();
  }

  public long changed() {
    return changed;
  }

  public long failed() {
    return failed;
  }

  private static List<OutcomeCounts> byBlock(RowSet rows, ColumnVersion outcomes) {
    var subject = new Subject(rows, outcomes);
    return rows.engine()
        .<List<OutcomeCounts>>recall(Counting.BLOCK, subject.inputs())
        .orElseGet(() -> count(List.of(subject)).get(0));
  }

  /** Caches and returns each subject's counts by block. */
  private static List<List<OutcomeCounts>> count(List<Subject> subjects) {
    Engine engine = subjects.get(0).rows.engine();
    List<List<OutcomeCounts>> byBlock =
        engine.query(
            Counting.BLOCK, subjects.stream().flatMap(each -> each.inputs().stream()).toList());
    var bySubject = new ArrayList<List<OutcomeCounts>>();
    for (Subject subject : subjects) {
      int position = bySubject.size();
      bySubject.add(byBlock.stream().map(block -> block.get(position)).toList());
      engine.note(Counting.BLOCK, subject.inputs(), bySubject.get(position));
    }
    return bySubject;
  }

  private void add(OutcomeCounts later) {
    changed += later.changed;
    failed += later.failed;
  }

  private void add(Outcome outcome, int rows) {
    changed += outcome.changed() ? rows : 0;
    failed += outcome.failure() != null ? rows : 0;
    notable += outcome.isNotable() ? rows : 0;
  }

  /** The outcomes of a step, and the rows in which they count. */
  public record Subject(RowSet rows, ColumnVersion outcomes) {
    private List<ColumnVersion> inputs() {
      return List.of(rows.live(), outcomes);
    }
  }

  /** Its inputs are those of each subject in turn. */
  private enum Counting implements BlockQuery<List<OutcomeCounts>> {
    BLOCK;

    @Override
    public List<OutcomeCounts> answer(Block block) {
      var all = new ArrayList<OutcomeCounts>();
      for (List<Vector> inputs : Lists.partition(block.inputs(), 2)) {
        var counts = new OutcomeCounts();
        Vectors.forEachCount(
            inputs.get(1),
            BitVector.copyTrueRows(inputs.get(0)),
            (outcome, rows) -> counts.add((Outcome) requireNonNull(outcome), rows));
        all.add(counts);
      }
      return all;
    }
  }
}
