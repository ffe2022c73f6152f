package dev.irefine.formats.text;

import dev.irefine.formats.error.FileLimits;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** Whole lines of a text, from one position in bytes up to another. */
public record LineRange(TextFile text, long from, long to) implements Serializable {
  private static final int BYTES_PER_ROW = 256;

  /** All of a text but its byte-order mark. */
  public static LineRange of(TextFile text) {
    return new LineRange(text, text.start(), text.size());
  }

  /** At least one piece, for tasks to read apart. Small blocks get small pieces, for tests. */
  public List<LineRange> pieces(int blockRows) {
    var pieces = new ArrayList<LineRange>();
    long edge = from;
    do {
      long near = edge + (long) BYTES_PER_ROW * blockRows;
      long next =
          text.nextLine(near, to, LineBreak.CR)
              .orElseThrow(() -> FileLimits.lineTooLong(text.lineAt(near)));
      pieces.add(new LineRange(text, edge, next));
      edge = next;
    } while (edge < to);
    return pieces;
  }

  public TextReader reader() {
    return new TextReader(this);
  }
}
