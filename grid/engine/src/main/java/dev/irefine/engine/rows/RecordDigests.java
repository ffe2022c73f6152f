package dev.irefine.engine.rows;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Records;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives the first row of each record a SHA-256 digest of the record's labels in some columns, so
 * that records of any length compare as single cells. Rows that are blank in all those columns are
 * skipped. A block's last record may continue in the blocks below, which are then read too.
 *
 * @param otherInputs the same versions as the inputs: the live rows, the rows that start records,
 *     and the columns
 */
public record RecordDigests(List<ColumnVersion> otherInputs) implements BlockFunction {
  private static final int MASKS = 2;

  public static ColumnVersion of(Records records, List<ColumnVersion> columns) {
    Engine engine = records.rows().engine();
    List<ColumnVersion> inputs =
        Stream.concat(Stream.of(records.rows().live(), records.starts()), columns.stream())
            .toList();
    RowLayouts.store(engine, inputs);
    return engine.derive(new RecordDigests(inputs), inputs).get(0);
  }

  @Override
  public List<Vector> compute(Block block) {
    var own = Part.of(block.inputs());
    var digests = new @Nullable Object[block.input(0).size()];
    for (int start : own.starts.stream().toArray()) {
      Hasher digest = Hashing.sha256().newHasher();
      own.addRow(start, digest);
      boolean ended = own.addRowsFrom(start + 1, digest);
      for (int next = block.index() + 1; !ended && next < otherInputs.get(0).blocks(); next++) {
        int below = next;
        ended =
            Part.of(otherInputs.stream().map(input -> block.read(input, below)).toList())
                .addRowsFrom(0, digest);
      }
      digests[start] = digest.hash().toString();
    }
    return List.of(Vectors.flat(digests));
  }

  private record Part(BitSet live, BitSet starts, List<Vector> columns) {
    static Part of(List<Vector> inputs) {
      return new Part(
          BitVector.copyTrueRows(inputs.get(0)),
          BitVector.copyTrueRows(inputs.get(1)),
          ShuffleBlocks.from(MASKS, inputs));
    }

    /** Hashes the rows up to the next record, and returns whether one starts in this block. */
    boolean addRowsFrom(int from, Hasher digest) {
      int row = live.nextSetBit(from);
      for (; row >= 0 && !starts.get(row); row = live.nextSetBit(row + 1)) {
        addRow(row, digest);
      }
      return row >= 0;
    }

    void addRow(int row, Hasher digest) {
      List<String> labels = columns.stream().map(cells -> Cells.label(cells.get(row))).toList();
      if (!labels.stream().allMatch(String::isEmpty)) {
        labels.forEach(label -> digest.putInt(label.length()).putUnencodedChars(label));
      }
    }
  }
}
