package dev.irefine.formats.csv;

import dev.irefine.formats.text.LineBreak;
import dev.irefine.formats.text.TextFile;
import dev.irefine.model.text.Bytes;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Finds where records end without reading their fields. In a simple dialect it looks only at quotes
 * and line breaks. It works on {@linkplain TextFile#codeUnits code units} from the start of a line.
 */
final class RecordEnds {
  static final int NONE = -1;

  private final byte[] bytes;
  private final FieldBounds fields;
  private final LineBreak lineBreak;
  private final boolean simple;

  /** The quote, or a line feed in a dialect that has none. */
  private final byte sought;

  private int position;
  private boolean inQuotes;
  private boolean afterQuotes;

  RecordEnds(byte[] bytes, byte[] delimiter, CsvDialect dialect) {
    this.bytes = bytes;
    this.fields = new FieldBounds(bytes, delimiter, dialect);
    this.lineBreak = dialect.lineBreak();
    this.simple = dialect.isSimple();
    this.sought = (byte) (dialect.quote() == CsvDialect.NONE ? '\n' : dialect.quote());
  }

  /** Reads on as if a quote had just opened. */
  void enterQuotes() {
    int close = fields.closingQuote(position);
    inQuotes = close == bytes.length;
    afterQuotes = true;
    position = close + 1;
  }

  /** The position after the next line break outside quotes, or {@link #NONE}. */
  int next() {
    return simple ? nextByQuotes() : nextByFields();
  }

  /** Every position that {@link #next} has yet to give. */
  int[] rest() {
    IntStream.Builder ends = IntStream.builder();
    for (int end = next(); end != NONE; end = next()) {
      ends.add(end);
    }
    return ends.build().toArray();
  }

  /**
   * Reads on to a record that ends at one of some sorted positions, and gives that one's index. It
   * is negative if there is none.
   */
  int firstShared(int[] ends) {
    int shared = -1;
    for (int end = next(); end != NONE && shared < 0; end = next()) {
      shared = Arrays.binarySearch(ends, end);
    }
    return shared;
  }

  /** Whether the bytes ended inside quotes, once there is no next record. */
  boolean endedInQuotes() {
    return inQuotes;
  }

  private int nextByQuotes() {
    int at;
    while ((at = lineBreak.findOr(bytes, position, sought)) < bytes.length) {
      if (bytes[at] == '\n' || bytes[at] == '\r') {
        position = Bytes.afterLineBreak(bytes, at);
        return position;
      }
      position = at + 1;
      if (fields.opensField(at)) {
        enterQuotes();
      }
    }
    return NONE;
  }

  private int nextByFields() {
    while (position < bytes.length) {
      int start = afterQuotes ? position : fields.start(position);
      if (!afterQuotes && fields.isQuoteAt(start)) {
        position = start + 1;
        enterQuotes();
        continue;
      }
      afterQuotes = false;
      position = fields.end(start);
      if (fields.isSeparatorAt(position)) {
        position = fields.afterSeparator(position);
      } else if (position < bytes.length) {
        position = Bytes.afterLineBreak(bytes, position);
        return position;
      }
    }
    return NONE;
  }
}
