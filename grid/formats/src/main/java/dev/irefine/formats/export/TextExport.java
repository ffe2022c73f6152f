package dev.irefine.formats.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.engine.state.GridState;
import dev.irefine.formats.spi.AtomicFile;
import dev.irefine.formats.spi.Compression;
import dev.irefine.formats.spi.ExportOptions;
import dev.irefine.formats.spi.ExportResult;
import dev.irefine.model.vector.TextVector;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;

/**
 * Writes a UTF-8 file that has a prefix, the rows with a separator between them, and a suffix.
 * Tasks render and compress the blocks, and the driver only concatenates their parts.
 */
public record TextExport(String prefix, RowsWriter rows, String separator, String suffix)
    implements Serializable {
  public TextExport(String prefix, Renderer renderer, String separator, String suffix) {
    this(prefix, (RowsWriter) renderer, separator, suffix);
  }

  /** Writes the rows of a block as UTF-8, with a separator between them. It runs in a task. */
  public interface RowsWriter extends Serializable {
    void write(RowBlock block, String separator, OutputStream out, ExportWarnings exportWarnings)
        throws IOException;
  }

  /** A writer that makes each row as a string, with the {@link RowText} of its block. */
  @FunctionalInterface
  public interface Renderer extends RowsWriter {
    RowText open(RowBlock block, ExportWarnings exportWarnings);

    @Override
    default void write(
        RowBlock block, String separator, OutputStream out, ExportWarnings exportWarnings)
        throws IOException {
      RowText rowText = open(block, exportWarnings);
      BitSet rows = block.rows();
      var text = new StringBuilder();
      for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
        rowText.append(row, text);
        out.write(encodeRow(text.toString(), block, row));
        text.setLength(0);
        text.append(separator);
      }
    }
  }

  /** Appends the text of one row. It is called once for each row of its block, in order. */
  @FunctionalInterface
  public interface RowText {
    void append(int row, StringBuilder text);
  }

  public ExportResult write(GridState grid, AtomicFile output, ExportOptions options)
      throws IOException {
    Compression compression = options.compression();
    append(output, prefix, compression);
    ExportWarnings exportWarnings =
        PartFile.appendAll(grid, output, (block, to) -> render(block, to, compression));
    exportWarnings.refuseLosses();
    append(output, suffix, compression);
    return new ExportResult(
        grid.rows().count(), Files.size(output.file()), exportWarnings.warnings());
  }

  /** Each part has the prefix and the suffix, unless it has no rows. */
  public PartExporter.Parts parts(Compression compression) {
    return new PartExporter.Parts(
        (block, file) -> {
          try (OutputStream out = compression.appendTo(file)) {
            if (block.rows().isEmpty()) {
              return new ExportWarnings();
            }
            out.write(encode(prefix));
            ExportWarnings exportWarnings = render(block, "", out);
            out.write(encode(suffix));
            return exportWarnings;
          }
        },
        exportWarnings -> {
          exportWarnings.refuseLosses();
          return exportWarnings.warnings();
        });
  }

  private static void append(AtomicFile output, String text, Compression compression)
      throws IOException {
    try (OutputStream out = compression.appendTo(output.file())) {
      out.write(encode(text));
    }
  }

  private ExportWarnings render(RowBlock block, Path part, Compression compression)
      throws IOException {
    try (OutputStream out = compression.appendTo(part)) {
      return render(block, out);
    }
  }

  /** Writes a block's rows, and leaves the stream open. */
  ExportWarnings render(RowBlock block, OutputStream out) throws IOException {
    return render(block, block.before() == 0 ? "" : separator, out);
  }

  private ExportWarnings render(RowBlock block, String start, OutputStream out) throws IOException {
    var exportWarnings = new ExportWarnings();
    var buffered = new BufferedOutputStream(out, 1 << 16);
    buffered.write(encode(start));
    rows.write(block, separator, buffered, exportWarnings);
    buffered.flush();
    return exportWarnings;
  }

  private static byte[] encodeRow(String text, RowBlock block, int row) {
    byte[] utf8 = TextVector.encode(text);
    if (utf8 == null) {
      throw CellText.halfCharacter(block.place(row));
    }
    return utf8;
  }

  /** Encodes a prefix or a suffix. */
  static byte[] encode(String text) {
    if (TextVector.hasLoneSurrogate(text)) {
      throw CellText.halfCharacter("the header");
    }
    return text.getBytes(UTF_8);
  }
}
