package dev.irefine.grid.format.csv;

import static java.util.Objects.requireNonNull;

import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.TableBuilder;
import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.BlockFunction;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.vector.ConstantVector;
import dev.irefine.grid.vector.Vector;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads each span of a file as a block of columns. One more output holds the block's {@link Tally},
 * so the file is parsed only once.
 */
record ReadBlocks(
    QuoteCheck check,
    List<Span> spans,
    int width,
    boolean keepsEmptyColumns,
    LoadOptions.Cleaning cleaning)
    implements BlockFunction {

  @Override
  public int outputs() {
    return width + 1;
  }

  @Override
  public List<Vector> compute(Block block) {
    Span span = spans.get(block.index());
    var table = new TableBuilder(width, span.records(), cleaning);
    QuoteCheck.Doubts doubts =
        check.read(
            span,
            record -> {
              if (record.size() > width && !keepsEmptyColumns) {
                record.dropEmptyFieldsPast(width);
              }
              table.add(record);
            });
    var tally = new Tally(table.emptyLines(), table.blankRows(), table.widest(), doubts);
    var outputs = new ArrayList<>(table.build());
    outputs.add(new ConstantVector(tally, table.rows()));
    return outputs;
  }

  /** What the reading of some blocks met. */
  record Tally(long emptyLines, long blankRows, int widest, QuoteCheck.Doubts doubts)
      implements Serializable {
    /** Reading the last output computes and stores every column. */
    static Tally of(Engine engine, List<Version> outputs) {
      List<Version> last = List.of(outputs.get(outputs.size() - 1));
      return engine.query(block -> (Tally) requireNonNull(block.input(0).get(0)), last).stream()
          .reduce(Tally::plus)
          .orElseThrow();
    }

    private Tally plus(Tally other) {
      return new Tally(
          emptyLines + other.emptyLines,
          blankRows + other.blankRows,
          Math.max(widest, other.widest),
          doubts.plus(other.doubts));
    }
  }
}
