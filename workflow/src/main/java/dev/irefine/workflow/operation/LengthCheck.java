package dev.irefine.workflow.operation;

import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockQuery;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vectors;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Keeps a split into fixed lengths from dropping the end of a longer cell. */
public final class LengthCheck {
  private LengthCheck() {}

  /** Refuses if a cell in these rows has more than white space past the last piece. */
  public static void requireNoLoss(
      TextSplitter.Lengths splitter, Engine engine, RowSet rows, ColumnVersion cells) {
    List<ColumnVersion> inputs = List.of(BlankRule.DATA.in(rows, cells).live(), cells);
    var query = new Longest();
    int longest =
        engine.remember(query, inputs, () -> Collections.max(engine.query(query, inputs)));
    long covered = splitter.lengths().stream().mapToLong(Integer::longValue).sum();
    if (longest > covered) {
      throw new Refusal(
          "split " + splitter.describe(),
          "a cell has %d characters, so its end would be lost. Add a last length of %d to keep it."
              .formatted(longest, longest - covered));
    }
  }

  private record Longest() implements BlockQuery<Integer> {
    @Override
    public Integer answer(Block block) {
      var lengths = IntStream.builder();
      Vectors.forEachCount(
          block.input(1),
          BitVector.copyTrueRows(block.input(0)),
          (cell, rows) -> lengths.add(String.valueOf(cell).stripTrailing().length()));
      return lengths.build().max().orElse(0);
    }
  }
}
