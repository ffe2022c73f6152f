package dev.irefine.model.vector;

import dev.irefine.model.cell.Cells;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Builds vectors, and runs over them once per dictionary entry where there is a dictionary. */
public final class Vectors {
  /** A dictionary of more entries saves too little on a block to repay the hashing. */
  public static final int WORTHWHILE_ENTRIES = 24_000;

  private static final int TRIAL_CELLS = 4096;
  private static final int TRIAL_ENTRIES = 3800;
  private static final int TRIAL_ROWS =
      TRIAL_ENTRIES * DictionaryVector.MAX_ENTRIES / WORTHWHILE_ENTRIES;

  private Vectors() {}

  /** The cells in the most compact form that holds them all. */
  public static Vector of(@Nullable Object[] cells) {
    return new VectorBuilder(cells.length).build(cells);
  }

  /**
   * The same for cells that are computed in order, one at a time, so that they need not all fit in
   * memory.
   */
  public static Vector of(int size, IntFunction<@Nullable Object> cellAt) {
    var builder = new VectorBuilder(size);
    for (int row = 0; row < size; row++) {
      builder.set(row, cellAt.apply(row));
    }
    return builder.build();
  }

  public static Vector of(List<? extends @Nullable Object> cells) {
    return of(cells.toArray());
  }

  /**
   * Whether a dictionary is still worth building, with this many entries after this many rows. It
   * gives up early if the first cells that are not blank hardly repeat, and are dense enough that a
   * full block would pass the limit.
   */
  public static boolean repeatsEnough(int rows, int blanks, int entries) {
    boolean onTrial = rows - blanks <= TRIAL_CELLS && rows <= TRIAL_ROWS;
    return entries <= (onTrial ? TRIAL_ENTRIES : WORTHWHILE_ENTRIES);
  }

  /** About how many bytes the vector would take if every row had its own copy of its cell. */
  public static long decodedBytes(Vector vector) {
    if (vector instanceof DictionaryVector dictionary) {
      return dictionary.entries().bytes()
          / Math.max(1, dictionary.entries().size())
          * vector.size();
    }
    return vector instanceof ConstantVector constant
        ? ObjectVector.contentBytes(constant.whole()) * vector.size()
        : vector.bytes();
  }

  /** The rows whose cell passes a test. */
  public static BitSet rowsWhere(Vector vector, Predicate<@Nullable Object> test) {
    var rows = new BitSet(vector.size());
    if (vector instanceof ConstantVector constant) {
      rows.set(0, vector.size(), test.test(constant.cell()));
      return rows;
    }
    if (vector instanceof DictionaryVector dictionary) {
      Vector entries = dictionary.entries();
      return rowsWithCode(dictionary.codes(), entries.size(), rowsWhere(entries, test));
    }
    for (int row = 0; row < vector.size(); row++) {
      if (test.test(vector.get(row))) {
        rows.set(row);
      }
    }
    return rows;
  }

  /** Those of the first {@code size} rows that pass a test. */
  public static BitSet rowsWhere(int size, IntPredicate test) {
    var words = new long[(size + Long.SIZE - 1) / Long.SIZE];
    for (int row = 0; row < size; row++) {
      words[row / Long.SIZE] |= (test.test(row) ? 1L : 0L) << row;
    }
    return BitSet.valueOf(words);
  }

  /** The rows whose cell is not blank. Text is not decoded, and numbers are not boxed. */
  public static BitSet filledRows(Vector vector) {
    if (vector instanceof TextVector text) {
      return text.filledRows();
    } else if (vector instanceof NumberVector numbers) {
      BitSet rows = numbers.nullRows();
      rows.flip(0, numbers.size());
      return rows;
    } else if (vector instanceof DictionaryVector dictionary) {
      Vector entries = dictionary.entries();
      return rowsWithCode(dictionary.codes(), entries.size(), filledRows(entries));
    }
    return rowsWhere(vector, cell -> !Cells.isBlank(cell));
  }

  /**
   * Visits the cells of some rows with how often they occur. Equal cells may be visited more than
   * once, each time with part of their count.
   */
  public static void forEachCount(Vector vector, BitSet rows, CountVisitor visitor) {
    if (vector instanceof ConstantVector constant) {
      if (!rows.isEmpty()) {
        visitor.visit(constant.cell(), rows.cardinality());
      }
    } else if (vector instanceof DictionaryVector dictionary) {
      int[] counts = countCodes(dictionary, rows);
      for (int code = 0; code < counts.length; code++) {
        if (counts[code] > 0) {
          visitor.visit(dictionary.entries().get(code), counts[code]);
        }
      }
    } else {
      for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
        visitor.visit(vector.get(row), 1);
      }
    }
  }

  /**
   * As {@link #forEachCount}, without making strings. The cells must be {@linkplain
   * DictionaryEntries#areText text}.
   */
  public static void forEachText(Vector vector, BitSet rows, TextVisitor visitor) {
    if (vector instanceof DictionaryVector dictionary) {
      int[] counts = countCodes(dictionary, rows);
      for (int code = 0; code < counts.length; code++) {
        if (counts[code] > 0) {
          visitor.visit((TextVector) dictionary.entries(), code, counts[code]);
        }
      }
    } else {
      for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
        visitor.visit((TextVector) vector, row, 1);
      }
    }
  }

  static int[] countCodes(DictionaryVector vector, BitSet rows) {
    var counts = new int[vector.entries().size()];
    char[] codes = vector.codes();
    if (rows.nextClearBit(0) >= codes.length) {
      for (char code : codes) {
        counts[code]++;
      }
      return counts;
    }
    long[] words = rows.toLongArray();
    for (int word = 0; word < words.length; word++) {
      for (long rest = words[word]; rest != 0; rest &= rest - 1) {
        counts[codes[word * Long.SIZE + Long.numberOfTrailingZeros(rest)]]++;
      }
    }
    return counts;
  }

  static BitSet rowsWithCode(char[] codes, int entries, BitSet wanted) {
    if (wanted.isEmpty() || wanted.cardinality() == entries) {
      var rows = new BitSet();
      rows.set(0, codes.length, !wanted.isEmpty());
      return rows;
    }
    var bitOfCode = new long[entries];
    wanted.stream().forEach(code -> bitOfCode[code] = 1);
    var words = new long[(codes.length + Long.SIZE - 1) / Long.SIZE];
    for (int word = 0; word < words.length; word++) {
      words[word] = wordOf(codes, word * Long.SIZE, bitOfCode);
    }
    return BitSet.valueOf(words);
  }

  private static long wordOf(char[] codes, int from, long[] bitOfCode) {
    long word = 0;
    for (int row = Math.min(codes.length, from + Long.SIZE) - 1; row >= from; row--) {
      word = word << 1 | bitOfCode[codes[row]];
    }
    return word;
  }

  /** The cells with no dictionary, for a caller who knows that they hardly repeat. */
  public static Vector flat(@Nullable Object[] cells) {
    return VectorBuilder.flat(cells.length).build(cells);
  }

  /** Receives a cell and a number of rows that hold it. */
  @FunctionalInterface
  public interface CountVisitor {
    void visit(@Nullable Object cell, int rows);
  }

  /** Receives the place of a text, and a number of rows that hold it. */
  @FunctionalInterface
  public interface TextVisitor {
    void visit(TextVector texts, int index, int rows);
  }
}
