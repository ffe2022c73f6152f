package dev.irefine.grid.format.csv;

import static java.util.Objects.requireNonNull;

import dev.irefine.grid.format.Fields;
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
record ReadBlocks(CsvFile file, List<Span> spans, int width, LoadOptions.Cleaning cleaning)
    implements BlockFunction {

  @Override
  public int outputs() {
    return width + 1;
  }

  @Override
  public List<Vector> compute(Block block) {
    Span span = spans.get(block.index());
    var table = new TableBuilder(width, span.records(), cleaning);
    Tally tally = read(file, span, table);
    var outputs = new ArrayList<>(table.build());
    outputs.add(new ConstantVector(tally, table.rows()));
    return outputs;
  }

  static Tally read(CsvFile file, Span span, TableBuilder table) {
    RecordReader records = file.open(span);
    var record = new Fields();
    while (records.next(record)) {
      table.add(record);
    }
    file.finish(span, records);
    int runaway = records.runawayQuote();
    return new Tally(
        table.emptyLines(),
        table.blankRows(),
        table.widest(),
        runaway == RecordReader.NONE ? Tally.NOWHERE : span.from() + runaway);
  }

  /**
   * What the reading of some blocks met.
   *
   * @param runawayQuote the position of the first {@linkplain RecordReader#runawayQuote such quote}
   */
  record Tally(long emptyLines, long blankRows, int widest, long runawayQuote)
      implements Serializable {
    static final long NOWHERE = Long.MAX_VALUE;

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
          Math.min(runawayQuote, other.runawayQuote));
    }
  }
}
