package dev.irefine.formats.stream;

import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.TextBuilder;
import dev.irefine.model.vector.TextVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Collects one column of a page, whose length is not known in advance. Cells are packed a batch at
 * a time, while they are still in the processor's cache. Keeping an object for each until the page
 * ends would cost more than parsing them.
 */
final class ColumnBuffer {
  static final int BATCH_ROWS = 512;

  private final List<Vector> batches = new ArrayList<>();
  private final List<@Nullable Object> unpacked = new ArrayList<>();

  /** Rows must be set in rising order. Those that are passed over are null. */
  void set(int row, Object cell) {
    while (batches.size() < row / BATCH_ROWS) {
      pack(BATCH_ROWS);
    }
    while (unpacked.size() < row % BATCH_ROWS) {
      unpacked.add(null);
    }
    unpacked.add(cell);
  }

  Vector build(int rows) {
    if (batches.isEmpty()) {
      return unpacked.isEmpty()
          ? new ConstantVector(null, rows)
          : Vectors.of(Arrays.copyOf(unpacked.toArray(), rows));
    }
    while (batches.size() * BATCH_ROWS < rows) {
      pack(Math.min(BATCH_ROWS, rows - batches.size() * BATCH_ROWS));
    }
    return batches.stream().allMatch(ColumnBuffer::suitsTextBuilder)
        ? buildText(rows)
        : Vectors.of(rows, row -> batches.get(row / BATCH_ROWS).whole(row % BATCH_ROWS));
  }

  private void pack(int rows) {
    batches.add(Vectors.flat(Arrays.copyOf(unpacked.toArray(), rows)));
    unpacked.clear();
  }

  /** A {@link TextBuilder} would turn an empty string into a null. */
  private static boolean suitsTextBuilder(Vector batch) {
    return batch instanceof TextVector texts
        && IntStream.range(0, texts.size())
            .allMatch(row -> texts.end(row) > texts.start(row) || texts.isNull(row));
  }

  private Vector buildText(int rows) {
    var builder = new TextBuilder(rows, Vectors.WORTHWHILE_ENTRIES);
    var bounds = new int[2 * BATCH_ROWS];
    for (Vector batch : batches) {
      var texts = (TextVector) batch;
      for (int row = 0; row < texts.size(); row++) {
        bounds[2 * row] = texts.start(row);
        bounds[2 * row + 1] = texts.end(row);
      }
      builder.addAll(texts.utf8(), bounds, texts.size());
    }
    return builder.build();
  }
}
