package dev.irefine.model.vector;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Builds a vector a cell at a time, in the most compact form that holds them all. Text is encoded
 * as it comes, while it is still in the processor's cache, and leaves no string to be collected.
 * Cells that outgrow their budget of heap go to disk.
 */
public final class VectorBuilder {
  private final int size;
  private final long budget;
  private Encoding encoding;
  private int rows;

  public VectorBuilder(int size) {
    this(size, VectorBudget.VECTOR_BYTES, new Repeating(size));
  }

  private VectorBuilder(int size, long budget, Encoding encoding) {
    this.size = size;
    this.budget = budget;
    this.encoding = encoding;
  }

  /** A builder that never uses a dictionary. */
  public static VectorBuilder flat(int size) {
    return new VectorBuilder(size, VectorBudget.VECTOR_BYTES, new Text(size));
  }

  /** A builder with another budget than the usual one, as when many are filled side by side. */
  public static VectorBuilder within(long budget, int size) {
    return new VectorBuilder(size, budget, new Repeating(size));
  }

  /** Rows must be set in rising order. Those that are passed over are null. */
  public void set(int row, @Nullable Object cell) {
    fillTo(row);
    add(cell);
  }

  public Vector build() {
    fillTo(size);
    return encoding.build(rows);
  }

  Vector build(@Nullable Object[] cells) {
    for (Object cell : cells) {
      add(cell);
    }
    return build();
  }

  private void fillTo(int row) {
    while (rows < row) {
      add(null);
    }
  }

  private void add(@Nullable Object cell) {
    while (!encoding.add(rows, cell, budget)) {
      widen();
    }
    rows++;
  }

  private void widen() {
    Vector earlier = encoding.build(rows);
    if (encoding.bytes() > budget) {
      encoding = new Spilling(new SpillWriter());
    } else {
      encoding = encoding instanceof Repeating ? new Text(size) : new Mixed(size);
    }
    rows = 0;
    for (int row = 0; row < earlier.size(); row++) {
      add(earlier.whole(row));
    }
  }

  /**
   * An encoding of cells. When one cannot take a cell, the builder moves on to the next: {@link
   * Repeating}, then {@link Text}, then {@link Mixed}, which takes any type. One that is over its
   * budget gives way to {@link Spilling}.
   */
  private sealed interface Encoding {
    /** Whether it took the cell. */
    boolean add(int row, @Nullable Object cell, long budget);

    /** The heap that the contents of its cells take. */
    long bytes();

    Vector build(int rows);
  }

  private static final class Repeating implements Encoding {
    private final Map<@Nullable Object, Integer> codeOf = new LinkedHashMap<>();
    private final char[] codes;
    private int blanks;
    private long bytes;

    Repeating(int size) {
      codes = new char[size];
    }

    @Override
    public boolean add(int row, @Nullable Object cell, long budget) {
      Integer code = codeOf.get(cell);
      if (code == null) {
        code = codeOf.size();
        if (!Vectors.repeatsEnough(row, blanks, code) || bytes > budget) {
          return false;
        }
        bytes += ObjectVector.contentBytes(cell);
        codeOf.put(cell, code);
      }
      blanks += cell == null ? 1 : 0;
      codes[row] = (char) code.intValue();
      return true;
    }

    @Override
    public long bytes() {
      return bytes;
    }

    @Override
    public Vector build(int rows) {
      int count = codeOf.size();
      Vector entries =
          new VectorBuilder(count, Long.MAX_VALUE, new Text(count))
              .build(codeOf.keySet().toArray());
      return entries.size() == rows
          ? entries
          : DictionaryVector.of(entries, rows == codes.length ? codes : Arrays.copyOf(codes, rows));
    }
  }

  private static final class Text implements Encoding {
    private static final int USUAL_BYTES = 16;

    private final Utf8List strings;
    private final BitSet nulls = new BitSet();

    Text(int size) {
      strings = new Utf8List(size, Math.min(size, DictionaryVector.MAX_ENTRIES) * USUAL_BYTES);
    }

    @Override
    public boolean add(int row, @Nullable Object cell, long budget) {
      if (cell == null) {
        nulls.set(row);
        return strings.add("");
      }
      return cell instanceof String text && strings.bytes() <= budget && strings.add(text);
    }

    @Override
    public long bytes() {
      return strings.bytes();
    }

    @Override
    public Vector build(int rows) {
      return strings.toVector(nulls);
    }
  }

  private static final class Mixed implements Encoding {
    private final @Nullable Object[] cells;
    private long bytes;

    Mixed(int size) {
      cells = new Object[size];
    }

    @Override
    public boolean add(int row, @Nullable Object cell, long budget) {
      if (bytes > budget) {
        return false;
      }
      bytes += ObjectVector.contentBytes(cell);
      cells[row] = cell;
      return true;
    }

    @Override
    public long bytes() {
      return bytes;
    }

    @Override
    public Vector build(int rows) {
      @Nullable Object[] added = rows == cells.length ? cells : Arrays.copyOf(cells, rows);
      return NumberVector.encode(added).orElseGet(() -> new ObjectVector(added));
    }
  }

  private record Spilling(SpillWriter writer) implements Encoding {
    @Override
    public boolean add(int row, @Nullable Object cell, long budget) {
      writer.add(cell);
      return true;
    }

    @Override
    public long bytes() {
      return 0;
    }

    @Override
    public Vector build(int rows) {
      return writer.build();
    }
  }
}
