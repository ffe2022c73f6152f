package dev.irefine.grid.format.csv;

import dev.irefine.grid.cell.Cells;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.Compression;
import dev.irefine.grid.format.Draft;
import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.format.Exported;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.export.Caveats;
import dev.irefine.grid.format.export.CellText;
import dev.irefine.grid.format.export.Part;
import dev.irefine.grid.format.export.RowBlock;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.vector.ConstantVector;
import dev.irefine.grid.vector.Vector;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Writes UTF-8 with line feeds. A task writes each block as a part, and the driver joins them. */
public final class CsvExport {
  public static final FormatOption SEPARATOR =
      new FormatOption("--separator CHARACTER", "CSV: what stands between fields; `tab` for a tab");
  public static final FormatOption FOR_SPREADSHEET =
      new FormatOption(
          "--for-spreadsheet",
          "CSV: put an apostrophe before text such as =1+1, so that no spreadsheet runs it");
  public static final FormatOption VERBATIM =
      new FormatOption("--verbatim", "CSV: write such text as it is, for a program to read");
  static final List<FormatOption> OPTIONS = List.of(SEPARATOR, FOR_SPREADSHEET, VERBATIM);

  private static final int QUOTED_CHARACTERS = 40;
  private static final Caveats.Kind FORMULA =
      new Caveats.Kind(
          "cell",
          "a spreadsheet would take {} for a formula and run it. Add --for-spreadsheet to put an apostrophe before such text, or --verbatim to write it as it is.");
  private static final Caveats.Kind ERROR =
      new Caveats.Kind("cell", "The message of an error was written as text in {}.");

  private CsvExport() {}

  static Exported write(GridState grid, Draft draft, char presumed, ExportOptions options)
      throws IOException {
    char separator = options.text(SEPARATOR).map(Separators::parse).orElse(presumed);
    boolean neutralises = options.has(FOR_SPREADSHEET);
    if (neutralises && options.has(VERBATIM)) {
      throw new Refusal("export", "--for-spreadsheet and --verbatim are opposites. Give one.");
    }
    List<String> names = grid.names();
    var writer = new Writer(names, options.compression(), neutralises || options.has(VERBATIM));
    Caveats caveats = writer.header(draft.file(), new Quoting(separator, true, neutralises));
    var quoting = new Quoting(separator, names.size() == 1, neutralises);
    caveats.addAll(Part.appendAll(grid, draft, (block, file) -> writer.rows(block, file, quoting)));
    caveats.refuseAny(FORMULA);
    return new Exported(grid.rows().count(), Files.size(draft.file()), caveats.warnings());
  }

  /**
   * @param allowsFormulas whether the user has chosen what becomes of them
   */
  private record Writer(List<String> names, Compression compression, boolean allowsFormulas)
      implements Serializable {
    Caveats header(Path file, Quoting quoting) throws IOException {
      List<Vector> cells = names.stream().<Vector>map(name -> new ConstantVector(name, 1)).toList();
      var block = new RowBlock(cells, BitSet.valueOf(new long[] {1}), 0);
      return write(block, file, quoting, (row, column) -> "the name of column " + (column + 1));
    }

    Caveats rows(RowBlock block, Path file, Quoting quoting) throws IOException {
      return write(block, file, quoting, (row, column) -> block.place(row, names.get(column)));
    }

    private Caveats write(
        RowBlock block, Path file, Quoting quoting, BiFunction<Integer, Integer, String> place)
        throws IOException {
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
      for (int i = 0; i < columns.length; i++) {
        int column = i;
        int damaged = columns[i].damaged(rows).nextSetBit(0);
        if (damaged >= 0) {
          throw CellText.halfCharacter(place.apply(damaged, column));
        }
        IntFunction<String> example =
            row -> "One is " + place.apply(row, column) + ": " + quote(block.cell(row, column));
        count(FORMULA, allowsFormulas ? new BitSet() : columns[i].formulas(rows), example, caveats);
        count(ERROR, columns[i].errors(rows), example, caveats);
      }
      return caveats;
    }
  }

  private static void count(
      Caveats.Kind kind, BitSet rows, IntFunction<String> example, Caveats caveats) {
    caveats.add(kind, rows.cardinality(), () -> example.apply(rows.nextSetBit(0)));
  }

  private static String quote(@Nullable Object cell) {
    return StringUtils.abbreviate(Cells.label(cell).replaceAll("\\p{Cc}", " "), QUOTED_CHARACTERS);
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
