package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.text.Whitespace;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.TextVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The definitions of a non-blank cell. OpenRefine's operations use the first three. */
public enum BlankRule implements Masks.CellTest {
  NOT_NULL,
  /** Neither null, empty nor an error. White space is data. */
  DATA,
  /** Neither null nor only white space. An error counts as non-blank. */
  VISIBLE,
  /** Neither null, only white space nor an error. */
  VISIBLE_DATA;

  @Override
  public boolean passes(@Nullable Object cell) {
    return switch (this) {
      case NOT_NULL -> cell != null;
      case DATA -> Cells.hasData(cell);
      case VISIBLE -> cell instanceof String text ? !Whitespace.trim(text).isEmpty() : cell != null;
      case VISIBLE_DATA -> DATA.passes(cell) && VISIBLE.passes(cell);
    };
  }

  @Override
  public BitSet rowsOf(Vector cells) {
    if (this == NOT_NULL || !(cells instanceof TextVector || cells instanceof NumberVector)) {
      return Masks.CellTest.super.rowsOf(cells);
    }
    return this == DATA || cells instanceof NumberVector
        ? Vectors.filledRows(cells)
        : Vectors.rowsWhere(cells.size(), row -> passesAt(cells, row));
  }

  /** Decodes no text that starts with a visible ASCII character, which every rule passes. */
  private boolean passesAt(Vector cells, int row) {
    return (cells instanceof TextVector text
            && text.end(row) > text.start(row)
            && text.utf8()[text.start(row)] > ' ')
        || passes(cells.get(row));
  }

  /** The rows that are non-blank in at least one of the columns. */
  public RowSet inAny(RowSet rows, List<ColumnVersion> columns) {
    List<ColumnVersion> inputs = Stream.concat(Stream.of(rows.live()), columns.stream()).toList();
    return new RowSet(
        rows.engine(), rows.everyRow(), rows.engine().derive(new InAny(this), inputs).get(0));
  }

  /** The rows that are non-blank in all the columns. */
  public RowSet inEvery(RowSet rows, List<ColumnVersion> columns) {
    RowSet filled = rows;
    for (ColumnVersion column : columns) {
      filled = in(filled, column);
    }
    return filled;
  }

  public RowSet in(RowSet rows, ColumnVersion column) {
    return rows.keep(Masks.where(rows.engine(), column, this));
  }

  /** Skips a row's remaining columns once it has found a non-blank cell. */
  private record InAny(BlankRule rule) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      BitSet undecided = BitVector.copyTrueRows(block.input(0));
      var found = new BitSet();
      for (Vector column : block.inputs().subList(1, block.inputs().size())) {
        for (int row = undecided.nextSetBit(0); row >= 0; row = undecided.nextSetBit(row + 1)) {
          if (rule.passesAt(column, row)) {
            found.set(row);
          }
        }
        undecided.andNot(found);
      }
      return List.of(new BitVector(found, block.input(0).size()));
    }
  }
}
