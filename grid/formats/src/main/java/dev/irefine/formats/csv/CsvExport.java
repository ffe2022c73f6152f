package dev.irefine.formats.csv;

import dev.irefine.engine.state.GridState;
import dev.irefine.formats.export.CellText;
import dev.irefine.formats.export.ExportWarnings;
import dev.irefine.formats.export.PartExporter;
import dev.irefine.formats.export.PartFile;
import dev.irefine.formats.export.RowBlock;
import dev.irefine.formats.spi.AtomicFile;
import dev.irefine.formats.spi.Compression;
import dev.irefine.formats.spi.ExportOptions;
import dev.irefine.formats.spi.ExportResult;
import dev.irefine.formats.spi.FormatOption;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.text.Bytes;
import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.Vector;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Writes UTF-8 with line feeds. A task writes each block as a part, and the driver joins them. */
public final class CsvExport {
  public static final FormatOption SEPARATOR =
      new FormatOption(
          "--separator CHARACTER",
          "CSV: the character to put between columns. Write `tab` for a tab");
  public static final FormatOption FOR_SPREADSHEET =
      new FormatOption(
          "--for-spreadsheet",
          "CSV: put an apostrophe before text such as `=1+1`, so that a spreadsheet does not run it as a formula");
  public static final FormatOption VERBATIM =
      new FormatOption(
          "--verbatim",
          "CSV: write text that looks like a formula unchanged. Use this if a program will read the file");
  static final List<FormatOption> OPTIONS = List.of(SEPARATOR, FOR_SPREADSHEET, VERBATIM);

  private static final int WRITE_BYTES = 1 << 16;
  private static final int QUOTED_CHARACTERS = 40;
  private static final ExportWarnings.Kind FORMULA =
      new ExportWarnings.Kind(
          "cell",
          "a spreadsheet would take {} for a formula and run it. Add --for-spreadsheet to put an apostrophe before such text, or --verbatim to write it as it is.");
  private static final ExportWarnings.Kind ERROR =
      new ExportWarnings.Kind("cell", "The message of an error was written as text in {}.");

  private CsvExport() {}

  static ExportResult write(GridState grid, AtomicFile target, char presumed, ExportOptions options)
      throws IOException {
    Writer writer = Writer.of(grid, presumed, options);
    ExportWarnings exportWarnings = writer.header(target.file());
    exportWarnings.addAll(PartFile.appendAll(grid, target, writer::rows));
    return new ExportResult(grid.rows().count(), Files.size(target.file()), review(exportWarnings));
  }

  /** Every part starts with the header, whose warnings count only once. */
  static PartExporter.Parts parts(GridState grid, char presumed, ExportOptions options) {
    Writer writer = Writer.of(grid, presumed, options);
    return new PartExporter.Parts(
        (block, file) -> {
          ExportWarnings ofHeader = writer.header(file);
          ExportWarnings exportWarnings = block.before() == 0 ? ofHeader : new ExportWarnings();
          exportWarnings.addAll(writer.rows(block, file));
          return exportWarnings;
        },
        CsvExport::review);
  }

  private static List<String> review(ExportWarnings exportWarnings) {
    exportWarnings.refuseAny(FORMULA);
    return exportWarnings.warnings();
  }

  /**
   * @param allowsFormulas whether the user has chosen what becomes of them
   */
  private record Writer(
      List<String> names,
      char separator,
      Compression compression,
      boolean neutralises,
      boolean allowsFormulas)
      implements Serializable {
    static Writer of(GridState grid, char presumed, ExportOptions options) {
      char separator = options.text(SEPARATOR).map(Separators::parse).orElse(presumed);
      boolean neutralises = options.has(FOR_SPREADSHEET);
      if (neutralises && options.has(VERBATIM)) {
        throw new Refusal("export", "--for-spreadsheet and --verbatim are opposites. Give one.");
      }
      return new Writer(
          grid.names(),
          separator,
          options.compression(),
          neutralises,
          neutralises || options.has(VERBATIM));
    }

    ExportWarnings header(Path file) throws IOException {
      var quoting = new Quoting(separator, true, neutralises);
      List<Vector> cells = names.stream().<Vector>map(name -> new ConstantVector(name, 1)).toList();
      var block = new RowBlock(cells, BitSet.valueOf(new long[] {1}), 0);
      return write(block, file, quoting, (row, column) -> "the name of column " + (column + 1));
    }

    ExportWarnings rows(RowBlock block, Path file) throws IOException {
      var quoting = new Quoting(separator, names.size() == 1, neutralises);

      var exportWarnings = new ExportWarnings();
      for (RowBlock part : block.inMemory()) {
        exportWarnings.addAll(
            write(part, file, quoting, (row, column) -> part.place(row, names.get(column))));
      }
      return exportWarnings;
    }

    private ExportWarnings write(
        RowBlock block, Path file, Quoting quoting, BiFunction<Integer, Integer, String> place)
        throws IOException {
      EncodedColumn[] columns =
          block.columns().stream()
              .map(cells -> new EncodedColumn(cells, quoting))
              .toArray(EncodedColumn[]::new);
      BitSet rows = block.rows();
      try (OutputStream out = compression.appendTo(file)) {
        writeLines(columns, rows, quoting.separatorBytes(), out);
      }
      var exportWarnings = new ExportWarnings();
      for (int i = 0; i < columns.length; i++) {
        int column = i;
        int damaged = columns[i].damaged(rows).nextSetBit(0);
        if (damaged >= 0) {
          throw CellText.halfCharacter(place.apply(damaged, column));
        }
        IntFunction<String> example =
            row -> "One is " + place.apply(row, column) + ": " + quote(block.cell(row, column));
        count(
            FORMULA,
            allowsFormulas ? new BitSet() : columns[i].formulas(rows),
            example,
            exportWarnings);
        count(ERROR, columns[i].errors(rows), example, exportWarnings);
      }
      return exportWarnings;
    }
  }

  private static void count(
      ExportWarnings.Kind kind,
      BitSet rows,
      IntFunction<String> example,
      ExportWarnings exportWarnings) {
    exportWarnings.add(kind, rows.cardinality(), () -> example.apply(rows.nextSetBit(0)));
  }

  private static String quote(@Nullable Object cell) {
    return StringUtils.abbreviate(Cells.label(cell).replaceAll("\\p{Cc}", " "), QUOTED_CHARACTERS);
  }

  private static void writeLines(
      EncodedColumn[] columns, BitSet rows, byte[] separator, OutputStream out) throws IOException {
    long longestLine =
        Stream.of(columns).mapToLong(column -> (long) column.longest() + separator.length).sum();
    var lines = new byte[Math.toIntExact(WRITE_BYTES + longestLine + Bytes.STRIDE)];
    int end = 0;
    for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
      end = writeLine(columns, row, separator, lines, end);
      if (end >= WRITE_BYTES) {
        out.write(lines, 0, end);
        end = 0;
      }
    }
    out.write(lines, 0, end);
  }

  private static int writeLine(
      EncodedColumn[] columns, int row, byte[] separator, byte[] lines, int start) {
    int end = start;
    for (EncodedColumn column : columns) {
      end = column.write(row, lines, end);
      lines[end] = separator[0];
      if (separator.length > 1) {
        System.arraycopy(separator, 0, lines, end, separator.length);
      }
      end += separator.length;
    }
    end -= separator.length;
    lines[end] = '\n';
    return end + 1;
  }
}
