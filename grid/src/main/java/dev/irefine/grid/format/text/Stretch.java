package dev.irefine.grid.format.text;

import dev.irefine.grid.format.Limits;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** Whole lines of a text, from one position in bytes up to another. */
public record Stretch(TextFile text, long from, long to) implements Serializable {
  private static final int BYTES_PER_ROW = 256;

  /** All of a text but its byte-order mark. */
  public static Stretch of(TextFile text) {
    return new Stretch(text, text.start(), text.size());
  }

  /** At least one piece, for tasks to read apart. Small blocks get small pieces, for tests. */
  public List<Stretch> pieces(int blockRows) {
    var pieces = new ArrayList<Stretch>();
    long edge = from;
    do {
      long near = edge + (long) BYTES_PER_ROW * blockRows;
      long next =
          text.nextLine(near, to, LineBreak.CR)
              .orElseThrow(() -> Limits.lineTooLong(text.lineAt(near)));
      pieces.add(new Stretch(text, edge, next));
      edge = next;
    } while (edge < to);
    return pieces;
  }

  public TextReader reader() {
    return new TextReader(this);
  }
}
