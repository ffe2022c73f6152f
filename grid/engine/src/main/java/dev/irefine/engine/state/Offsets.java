package dev.irefine.engine.state;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How many rows come before each block. This is all that the driver knows of a table's rows. */
public final class Offsets implements Serializable {
  private static final long serialVersionUID = 1;

  private final long[] starts;

  public Offsets(List<Integer> counts) {
    starts = new long[counts.size() + 1];
    for (int block = 0; block < counts.size(); block++) {
      starts[block + 1] = starts[block] + counts.get(block);
    }
  }

  public int blocks() {
    return starts.length - 1;
  }

  public long start(int block) {
    return starts[block];
  }

  public int count(int block) {
    return (int) (starts[block + 1] - starts[block]);
  }

  public long total() {
    return starts[blocks()];
  }

  /** The block that holds a row, by binary search. */
  public int blockOf(long row) {
    int low = 0;
    for (int high = blocks() - 1; low < high; ) {
      int middle = (low + high) >>> 1;
      if (starts[middle + 1] <= row) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** The blocks that hold any of the rows from {@code from} up to but not including {@code to}. */
  public List<Integer> blocksHolding(long from, long to) {
    return IntStream.range(0, blocks())
        .filter(block -> Math.max(from, starts[block]) < Math.min(to, starts[block + 1]))
        .boxed()
        .toList();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Offsets offsets && Arrays.equals(starts, offsets.starts);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(starts);
  }
}
