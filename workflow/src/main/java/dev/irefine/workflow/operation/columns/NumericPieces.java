package dev.irefine.workflow.operation.columns;

import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.formats.NumericColumnCheck;
import dev.irefine.model.text.Whitespace;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vectors;
import dev.irefine.workflow.operation.TextSplitter;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the new columns of a split that can become numbers without loss, by the rule that a load
 * uses to guess types.
 */
record NumericPieces(TextSplitter splitter, int limit, int width)
    implements Aggregation<List<NumericColumnCheck>> {

  /** The positions of those columns. The inputs are the rows to split, and their cells. */
  BitSet find(Engine engine, List<ColumnVersion> inputs) {
    List<NumericColumnCheck> columns =
        engine.remember(this, inputs, () -> engine.aggregate(this, inputs));
    return IntStream.range(0, width)
        .filter(column -> columns.get(column).counterexample().isEmpty())
        .collect(BitSet::new, BitSet::set, BitSet::or);
  }

  @Override
  public List<NumericColumnCheck> empty() {
    return Stream.generate(NumericColumnCheck::new).limit(width).toList();
  }

  @Override
  public List<NumericColumnCheck> add(List<NumericColumnCheck> columns, Block block) {
    Function<String, String[]> cut = splitter.open(limit, 0);
    Vectors.forEachCount(
        block.input(1),
        BitVector.copyTrueRows(block.input(0)),
        (cell, rows) -> addPieces(columns, cut.apply(String.valueOf(cell))));
    return columns;
  }

  @Override
  public List<NumericColumnCheck> merge(
      List<NumericColumnCheck> earlier, List<NumericColumnCheck> later) {
    for (int column = 0; column < width; column++) {
      earlier.get(column).merge(later.get(column));
    }
    return earlier;
  }

  private static void addPieces(List<NumericColumnCheck> columns, String[] pieces) {
    for (int column = 0; column < pieces.length; column++) {
      String piece = Whitespace.trim(pieces[column]);
      if (!piece.isEmpty()) {
        columns.get(column).add(piece);
      }
    }
  }
}
