package dev.irefine.grid.format.csv;

import dev.irefine.grid.format.Draft;
import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.format.Exported;
import dev.irefine.grid.format.Phrases;
import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.BlockQuery;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.vector.BitVector;
import dev.irefine.grid.vector.ConstantVector;
import dev.irefine.grid.vector.Vector;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.UUID;

/** Writes UTF-8 with line feeds. A task writes each block as a part, and the driver joins them. */
final class CsvExport {
  private CsvExport() {}

  static Exported write(GridState grid, Draft draft, char separator, ExportOptions options)
      throws IOException {
    boolean neutralises = options.neutralisesFormulas();
    List<Vector> names =
        grid.names().stream().<Vector>map(name -> new ConstantVector(name, 1)).toList();
    var oneRow = BitSet.valueOf(new long[] {1});
    Part total = writeRows(draft.file(), names, oneRow, new Quoting(separator, true, neutralises));

    var inputs = new ArrayList<>(List.of(grid.rows().live()));
    grid.columns().forEach(column -> inputs.add(column.cells()));
    var quoting = new Quoting(separator, names.size() == 1, neutralises);
    for (var part :
        grid.engine().query(new WritePart(draft.folder().toString(), quoting), inputs)) {
      draft.append(Path.of(part.path));
      total = total.plus(part);
    }
    return new Exported(total.rows - 1, Files.size(draft.file()), warnings(total, options));
  }

  private static Part writeRows(Path path, List<Vector> cells, BitSet rows, Quoting quoting)
      throws IOException {
    EncodedColumn[] columns =
        cells.stream().map(each -> new EncodedColumn(each, quoting)).toArray(EncodedColumn[]::new);
    byte[] separator = quoting.separatorBytes();
    try (var out = new ByteSink(path)) {
      for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
        writeRow(columns, row, separator, out);
      }
    }
    return new Part(
        path.toString(),
        rows.cardinality(),
        Arrays.stream(columns).mapToLong(column -> column.formulas(rows)).sum(),
        Arrays.stream(columns).mapToLong(column -> column.damaged(rows)).sum());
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

  private static List<String> warnings(Part total, ExportOptions options) {
    var warnings = new ArrayList<String>();
    if (total.formulas > 0 && !options.neutralisesFormulas()) {
      warnings.add(
          "A spreadsheet would take "
              + Phrases.count(total.formulas, "cell")
              + " for a formula and run it. --for-spreadsheet puts an apostrophe before such text.");
    }
    if (total.damaged > 0) {
      warnings.add(
          "Half a character, as cutting an emoji leaves, was written as \"?\" in "
              + Phrases.count(total.damaged, "cell")
              + ".");
    }
    return warnings;
  }

  private record Part(String path, long rows, long formulas, long damaged) implements Serializable {
    Part plus(Part later) {
      return new Part(path, rows + later.rows, formulas + later.formulas, damaged + later.damaged);
    }
  }

  /** Its inputs are the live rows, then the columns. */
  private record WritePart(String folder, Quoting quoting) implements BlockQuery<Part> {
    @Override
    public Part answer(Block block) {
      List<Vector> cells = block.inputs().subList(1, block.inputs().size());
      try {
        // A name of its own, in case Spark runs the task twice.
        Path path = Path.of(folder, UUID.randomUUID().toString());
        return writeRows(path, cells, BitVector.copyTrueRows(block.input(0)), quoting);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
