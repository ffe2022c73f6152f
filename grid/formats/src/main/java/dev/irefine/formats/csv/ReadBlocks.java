package dev.irefine.formats.csv;

import static java.util.Objects.requireNonNull;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Offsets;
import dev.irefine.engine.state.RowSet;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.table.TableBuilder;
import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads each range of a file as a block of columns. One more output holds the block's {@link
 * Tally}, so the file is parsed only once.
 */
record ReadBlocks(
    QuoteCheck check,
    List<ByteRange> ranges,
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
    ByteRange range = ranges.get(block.index());
    var table = new TableBuilder(width, range.records(), cleaning);
    QuoteCheck.SuspectQuotes suspectQuotes =
        check.read(
            range,
            record -> {
              if (record.size() > width && !keepsEmptyColumns) {
                record.dropEmptyFieldsPast(width);
              }
              table.add(record);
            });
    var tally =
        new Tally(
            table.emptyLines(),
            table.blankRows(),
            table.widest(),
            table.rows() > range.records(),
            suspectQuotes);
    var outputs = new ArrayList<>(table.build());
    outputs.add(new ConstantVector(tally, table.rows()));
    return outputs;
  }

  /**
   * The counts and the suspect quotes of some blocks.
   *
   * @param overfull whether one had more rows than its range allowed
   */
  record Tally(
      long emptyLines,
      long blankRows,
      int widest,
      boolean overfull,
      QuoteCheck.SuspectQuotes suspectQuotes)
      implements Serializable {
    /** Reading the last output computes and stores every column, and counts the rows. */
    static Tally of(Engine engine, List<ColumnVersion> outputs) {
      List<Vector> blocks =
          engine.query(block -> block.input(0), List.of(outputs.get(outputs.size() - 1)));
      RowSet.noteSizes(
          engine, outputs.get(0), new Offsets(blocks.stream().map(Vector::size).toList()));
      return blocks.stream()
          .map(block -> (Tally) requireNonNull(block.get(0)))
          .reduce(Tally::plus)
          .orElseThrow();
    }

    /** Whether every block ended where a record does, and has all its rows. */
    boolean hasWholeRecords() {
      return !overfull && suspectQuotes.unclosed() == QuoteCheck.NOWHERE;
    }

    private Tally plus(Tally other) {
      return new Tally(
          emptyLines + other.emptyLines,
          blankRows + other.blankRows,
          Math.max(widest, other.widest),
          overfull || other.overfull,
          suspectQuotes.plus(other.suspectQuotes));
    }
  }
}
