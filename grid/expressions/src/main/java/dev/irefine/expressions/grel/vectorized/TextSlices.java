package dev.irefine.expressions.grel.vectorized;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.expressions.grel.value.ValueLimits;
import dev.irefine.model.text.Bytes;
import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.DictionaryEntries;
import dev.irefine.model.vector.DictionaryVector;
import dev.irefine.model.vector.TextBuilder;
import dev.irefine.model.vector.TextVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.VectorBudget;
import dev.irefine.model.vector.Vectors;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A text for each row, as a range in one array of UTF-8. Ranges may overlap, so cutting a text or
 * decoding a dictionary copies no bytes.
 *
 * <p>An empty range marks a row that is <em>undecided</em>, and every kernel keeps it so.
 */
final class TextSlices {
  /** Within it, no text can pass GREL's limit on length, and no vector needs the disk. */
  private static final long MAX_BYTES =
      Math.min(VectorBudget.VECTOR_BYTES / 4, ValueLimits.MAX_CHARACTERS);

  private final byte[] utf8;

  /** The start and then the end of each row. */
  private final int[] bounds;

  private TextSlices(byte[] utf8, int size) {
    this.utf8 = utf8;
    this.bounds = new int[2 * size];
  }

  /** As {@link #ofAnySize}, but every row of a vector past the limit in bytes is undecided. */
  static TextSlices of(Vector cells) {
    return cells.bytes() > MAX_BYTES ? undecided(cells.size()) : ofAnySize(cells);
  }

  /** Every row is undecided, unless the vector's encoding guarantees that it holds only text. */
  static TextSlices ofAnySize(Vector cells) {
    if (cells instanceof ConstantVector constant && constant.whole() instanceof String text) {
      return repeating(text, cells.size());
    } else if (!DictionaryEntries.areText(cells)) {
      return undecided(cells.size());
    }
    return cells instanceof DictionaryVector dictionary
        ? decode((TextVector) dictionary.entries(), dictionary.codes())
        : of((TextVector) cells);
  }

  static TextSlices repeating(String text, int size) {
    if (text.length() > MAX_BYTES || TextVector.hasLoneSurrogate(text)) {
      return undecided(size);
    }
    var slices = new TextSlices(text.getBytes(UTF_8), size);
    for (int row = 0; row < size; row++) {
      slices.set(row, 0, slices.utf8.length);
    }
    return slices;
  }

  /** Each row's texts end to end. It is undecided if any of them is. */
  static TextSlices concatenate(List<TextSlices> parts) {
    BitSet decided = parts.get(0).decided();
    parts.forEach(part -> decided.and(part.decided()));
    return join(parts.toArray(TextSlices[]::new), decided);
  }

  /** The text of {@code then} where the condition holds, and else that of {@code otherwise}. */
  static TextSlices choose(Truths condition, TextSlices then, TextSlices otherwise) {
    TextSlices[] parts = {then.only(condition.holds()), otherwise.only(condition.not().holds())};
    return join(parts, condition.decided());
  }

  int size() {
    return bounds.length / 2;
  }

  BitSet decided() {
    return Vectors.rowsWhere(size(), row -> start(row) < end(row));
  }

  /** A part of each text. */
  TextSlices cut(Cutter cutter) {
    var parts = new TextSlices(utf8, size());
    var range = new ByteSpan(utf8);
    for (int row = 0; row < size(); row++) {
      if (range.moveTo(start(row), end(row)) && cutter.cut(range)) {
        parts.set(row, range.from(), range.to());
      }
    }
    return parts;
  }

  /**
   * A new text for each text.
   *
   * @param growth the most bytes that the rewriter writes for each that it reads
   */
  TextSlices rewrite(int growth, Rewriter rewriter) {
    long room = bytes() * growth;
    if (room > MAX_BYTES) {
      return undecided(size());
    }
    var written = new TextSlices(new byte[(int) room + Bytes.STRIDE], size());
    var text = new ByteSpan(utf8);
    for (int row = 0, at = 0; row < size(); row++) {
      if (text.moveTo(start(row), end(row))) {
        written.set(row, at, rewriter.rewrite(text, written.utf8, at));
        at = written.end(row);
      }
    }
    return written;
  }

  /** The decided rows whose text passes a test. */
  BitSet rowsWhere(Predicate<ByteSpan> test) {
    var text = new ByteSpan(utf8);
    return Vectors.rowsWhere(size(), row -> text.moveTo(start(row), end(row)) && test.test(text));
  }

  /** The decided rows that have the same bytes in both. */
  BitSet rowsEqualTo(TextSlices other) {
    var equal = new BitSet(size());
    for (int row = 0; row < size(); row++) {
      if (start(row) < end(row)
          && Arrays.equals(
              utf8, start(row), end(row), other.utf8, other.start(row), other.end(row))) {
        equal.set(row);
      }
    }
    return equal;
  }

  /** The texts, with a null in each undecided row. */
  Vector toVector() {
    if (bytes() > MAX_BYTES) {
      return new ConstantVector(null, size());
    }
    var cells = new TextBuilder(size(), Vectors.WORTHWHILE_ENTRIES);
    cells.addAll(utf8, bounds, size());
    return cells.build();
  }

  private static TextSlices undecided(int size) {
    return new TextSlices(new byte[0], size);
  }

  private static TextSlices of(TextVector cells) {
    var slices = new TextSlices(cells.utf8(), cells.size());
    for (int row = 0; row < cells.size(); row++) {
      slices.set(row, cells.start(row), cells.end(row));
    }
    return slices;
  }

  private static TextSlices decode(TextVector entries, char[] codes) {
    var slices = new TextSlices(entries.utf8(), codes.length);
    for (int row = 0; row < codes.length; row++) {
      slices.set(row, entries.start(codes[row]), entries.end(codes[row]));
    }
    return slices;
  }

  private static TextSlices join(TextSlices[] parts, BitSet rows) {
    long room = Stream.of(parts).mapToLong(TextSlices::bytes).sum();
    if (room > MAX_BYTES) {
      return undecided(parts[0].size());
    }
    var joined = new TextSlices(new byte[(int) room + Bytes.STRIDE], parts[0].size());
    for (int row = rows.nextSetBit(0), at = 0; row >= 0; row = rows.nextSetBit(row + 1)) {
      int from = at;
      for (TextSlices part : parts) {
        at =
            Bytes.copy(
                part.utf8, part.start(row), joined.utf8, at, part.end(row) - part.start(row));
      }
      joined.set(row, from, at);
    }
    return joined;
  }

  private TextSlices only(BitSet rows) {
    var kept = new TextSlices(utf8, size());
    rows.stream().forEach(row -> kept.set(row, start(row), end(row)));
    return kept;
  }

  private long bytes() {
    long bytes = 0;
    for (int row = 0; row < size(); row++) {
      bytes += end(row) - start(row);
    }
    return bytes;
  }

  private int start(int row) {
    return bounds[2 * row];
  }

  private int end(int row) {
    return bounds[2 * row + 1];
  }

  private void set(int row, int start, int end) {
    bounds[2 * row] = start;
    bounds[2 * row + 1] = end;
  }

  @FunctionalInterface
  interface Cutter {
    /** Narrows the span to a part of its text. False leaves the row undecided. */
    boolean cut(ByteSpan text);
  }

  @FunctionalInterface
  interface Rewriter {
    /** Writes from {@code at}, and returns the end. Writing nothing leaves the row undecided. */
    int rewrite(ByteSpan text, byte[] target, int at);
  }
}
