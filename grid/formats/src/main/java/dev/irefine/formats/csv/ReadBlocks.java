package dev.irefine.formats.csv;

import static java.util.Objects.requireNonNull;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.table.TableBuilder;
import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads each span of a file as a block of columns. One more output holds the block's {@link Tally},
 * so the file is parsed only once.
 */
record ReadBlocks(
    QuoteCheck check,
    List<ByteRange> spans,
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
    ByteRange span = spans.get(block.index());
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
    var aggregator = new Tally(table.emptyLines(), table.blankRows(), table.widest(), doubts);
    var outputs = new ArrayList<>(table.build());
    outputs.add(new ConstantVector(aggregator, table.rows()));
    return outputs;
  }

  /** What the reading of some blocks met. */
  record Tally(long emptyLines, long blankRows, int widest, QuoteCheck.Doubts doubts)
      implements Serializable {
    /** Reading the last output computes and stores every column. */
    static Tally of(Engine engine, List<ColumnVersion> outputs) {
      List<ColumnVersion> last = List.of(outputs.get(outputs.size() - 1));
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
