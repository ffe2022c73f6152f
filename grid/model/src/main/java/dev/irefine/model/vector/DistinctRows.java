package dev.irefine.model.vector;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The distinct rows of some vectors, found from their dictionary codes alone. A deterministic
 * function of those vectors need run only on these, and {@link #expand} spreads its results.
 */
public final class DistinctRows {
  /** The largest table of code pairs to allocate. Beyond it, evaluating every row is cheaper. */
  private static final int MAX_PAIRS = 1 << 20;

  private final List<Vector> vectors;
  private final char[] codes;

  private DistinctRows(List<Vector> vectors, char[] codes) {
    this.vectors = vectors;
    this.codes = codes;
  }

  /** Empty if a vector has no dictionary, or if the rows would be hardly fewer. */
  public static Optional<DistinctRows> of(List<Vector> inputs) {
    int size = inputs.get(0).size();
    Coding joint = null;
    for (Vector input : inputs.stream().distinct().toList()) {
      if (!(input instanceof ConstantVector)) {
        Coding own = Coding.of(input);
        joint = joint == null || own == null ? own : joint.pairedWith(own);
        if (joint == null) {
          return Optional.empty();
        }
      }
    }
    Coding coding = joint == null ? new Coding(new char[size], 1) : joint;
    if (coding.count >= size) {
      return Optional.empty();
    }
    int[] examples = coding.exampleRows();
    return Optional.of(
        new DistinctRows(
            inputs.stream().map(input -> take(input, examples)).toList(), coding.codes));
  }

  /** The inputs, cut down to one row for each code. */
  public List<Vector> vectors() {
    return vectors;
  }

  /** For each row, its position in {@link #vectors}. */
  public char[] codes() {
    return codes;
  }

  /** Turns one result for each distinct row into one for each row. */
  public Vector expand(Vector results) {
    return DictionaryVector.of(results, codes);
  }

  /** Rows that hold each entry of a dictionary in turn need no copy. */
  private static Vector take(Vector input, int[] rows) {
    if (!(input instanceof DictionaryVector dictionary)
        || dictionary.entries().size() != rows.length) {
      return input.take(rows);
    }
    for (int entry = 0; entry < rows.length; entry++) {
      if (dictionary.codes()[rows[entry]] != entry) {
        return input.take(rows);
      }
    }
    return dictionary.entries();
  }

  /** A number below {@code count} for each row; rows with the same number are equal. */
  private static final class Coding {
    private final char[] codes;
    private final int count;

    Coding(char[] codes, int count) {
      this.codes = codes;
      this.count = count;
    }

    static @Nullable Coding of(Vector vector) {
      if (vector instanceof DictionaryVector dictionary) {
        return new Coding(dictionary.codes(), dictionary.entries().size());
      }
      if (vector instanceof BitVector mask) {
        var codes = new char[mask.size()];
        mask.bits().stream().forEach(row -> codes[row] = 1);
        return new Coding(codes, 2);
      }
      return null;
    }

    @Nullable Coding pairedWith(Coding other) {
      // A column shares its codes with those that were derived from it alone.
      if (Arrays.equals(codes, other.codes)) {
        return count <= other.count ? this : other;
      } else if ((long) count * other.count > MAX_PAIRS) {
        return null;
      }
      var codePlusOne = new char[count * other.count];
      var paired = new char[codes.length];
      int pairs = 0;
      for (int row = 0; row < codes.length; row++) {
        int pair = codes[row] * other.count + other.codes[row];
        if (codePlusOne[pair] == 0) {
          if (pairs == Vectors.WORTHWHILE_ENTRIES) {
            return null;
          }
          codePlusOne[pair] = (char) ++pairs;
        }
        paired[row] = (char) (codePlusOne[pair] - 1);
      }
      return new Coding(paired, pairs);
    }

    /** A row for each code. An unused code gets row 0, whose result nothing will read. */
    int[] exampleRows() {
      var rows = new int[count];
      for (int row = 0; row < codes.length; row++) {
        rows[codes[row]] = row;
      }
      return rows;
    }
  }
}
