package dev.irefine.grid.format.csv;

import dev.irefine.grid.format.Compression;
import dev.irefine.grid.format.Draft;
import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.format.Exported;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.export.Caveats;
import dev.irefine.grid.format.export.Part;
import dev.irefine.grid.format.export.RowBlock;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.vector.ConstantVector;
import dev.irefine.grid.vector.Vector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;

/** Writes UTF-8 with line feeds. A task writes each block as a part, and the driver joins them. */
public final class CsvExport {
  public static final FormatOption SEPARATOR =
      new FormatOption("--separator CHARACTER", "CSV: what stands between fields; `tab` for a tab");
  public static final FormatOption FOR_SPREADSHEET =
      new FormatOption(
          "--for-spreadsheet", "CSV: keep a spreadsheet from running cells such as =1+1");
  static final List<FormatOption> OPTIONS = List.of(SEPARATOR, FOR_SPREADSHEET);

  private static final Caveats.Kind FORMULA =
      new Caveats.Kind(
          "cell",
          "A spreadsheet would take {} for a formula and run it. --for-spreadsheet puts an apostrophe before such text.");
  private static final Caveats.Kind DAMAGED = Caveats.Kind.halfCharacter("cell");

  private CsvExport() {}

  static Exported write(GridState grid, Draft draft, char presumed, ExportOptions options)
      throws IOException {
    char separator = options.text(SEPARATOR).map(Separators::parse).orElse(presumed);
    boolean neutralises = options.has(FOR_SPREADSHEET);
    Compression compression = options.compression();
    List<Vector> names =
        grid.names().stream().<Vector>map(name -> new ConstantVector(name, 1)).toList();
    var header = new RowBlock(names, BitSet.valueOf(new long[] {1}), 0);
    Caveats caveats =
        writeRows(header, draft.file(), new Quoting(separator, true, neutralises), compression);

    var quoting = new Quoting(separator, names.size() == 1, neutralises);
    caveats.addAll(
        Part.appendAll(grid, draft, (block, file) -> writeRows(block, file, quoting, compression)));
    return new Exported(grid.rows().count(), Files.size(draft.file()), caveats.warnings());
  }

  private static Caveats writeRows(
      RowBlock block, Path file, Quoting quoting, Compression compression) throws IOException {
    EncodedColumn[] columns =
        block.columns().stream()
            .map(cells -> new EncodedColumn(cells, quoting))
            .toArray(EncodedColumn[]::new);
    byte[] separator = quoting.separatorBytes();
    BitSet rows = block.rows();
    try (var out = new ByteSink(compression.appendTo(file))) {
      for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
        writeRow(columns, row, separator, out);
      }
    }
    var caveats = new Caveats();
    for (EncodedColumn column : columns) {
      caveats.add(FORMULA, quoting.neutralisesFormulas() ? 0 : column.formulas(rows));
      caveats.add(DAMAGED, column.damaged(rows));
    }
    return caveats;
  }

  private static void writeRow(EncodedColumn[] columns, int row, byte[] separator, ByteSink out)
      throws IOException {
    columns[0].write(row, out);
    for (int i = 1; i < columns.length; i++) {
      for (byte next : separator) {
        out.write(next);
      }
      columns[i].write(row, out);
    }
    out.write((byte) '\n');
  }
}
