package dev.irefine.grid.format.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.grid.format.Compression;
import dev.irefine.grid.format.Draft;
import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.format.Exported;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.vector.TextVector;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;

/**
 * A file of UTF-8: a prefix, the rows with a separator between each two, and a suffix. Tasks render
 * and compress the blocks, and the driver only joins their parts.
 */
public record TextExport(String prefix, Renderer renderer, String separator, String suffix)
    implements Serializable {

  /** Runs on tasks, once a block. */
  @FunctionalInterface
  public interface Renderer extends Serializable {
    RowText open(RowBlock block, Caveats caveats);
  }

  /** Is given each row of its block once, in order. */
  @FunctionalInterface
  public interface RowText {
    void append(int row, StringBuilder text);
  }

  public Exported write(GridState grid, Draft draft, ExportOptions options) throws IOException {
    Compression compression = options.compression();
    append(draft, prefix, compression);
    Caveats caveats = Part.appendAll(grid, draft, (block, to) -> render(block, to, compression));
    append(draft, suffix, compression);
    return new Exported(grid.rows().count(), Files.size(draft.file()), caveats.warnings());
  }

  private static void append(Draft draft, String text, Compression compression) throws IOException {
    try (OutputStream out = compression.appendTo(draft.file())) {
      out.write(encode(text));
    }
  }

  private Caveats render(RowBlock block, Path part, Compression compression) throws IOException {
    try (OutputStream out = compression.appendTo(part)) {
      return render(block, out);
    }
  }

  /** Writes a block's rows, and leaves the stream open. */
  Caveats render(RowBlock block, OutputStream out) throws IOException {
    var caveats = new Caveats();
    RowText rowText = renderer.open(block, caveats);
    BitSet rows = block.rows();
    var text = new StringBuilder(block.before() == 0 ? "" : separator);
    var buffered = new BufferedOutputStream(out, 1 << 16);
    for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
      rowText.append(row, text);
      String line = text.toString();
      if (TextVector.hasLoneSurrogate(line)) {
        throw CellText.halfCharacter(block.place(row));
      }
      buffered.write(line.getBytes(UTF_8));
      text.setLength(0);
      text.append(separator);
    }
    buffered.flush();
    return caveats;
  }

  /** For what stands around the rows. */
  static byte[] encode(String text) {
    if (TextVector.hasLoneSurrogate(text)) {
      throw CellText.halfCharacter("the header");
    }
    return text.getBytes(UTF_8);
  }
}
