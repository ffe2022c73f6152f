package dev.irefine.formats.marc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.engine.state.GridState;
import dev.irefine.formats.export.PartFile;
import dev.irefine.formats.export.RowBlock;
import dev.irefine.formats.spi.AtomicFile;
import dev.irefine.formats.spi.Compression;
import dev.irefine.formats.spi.ExportOptions;
import dev.irefine.formats.spi.ExportResult;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.marc4j.MarcException;
import org.marc4j.marc.Record;

/**
 * Writes a table in {@link MarcColumns} as records. A task writes the records that lie within its
 * block. It returns the rows at the block's two edges, and the driver writes the records that those
 * make up.
 */
record MarcExport(String prefix, Syntax syntax, String suffix) implements Serializable {
  interface Syntax extends Serializable {
    RecordWriter open(OutputStream out);
  }

  interface RecordWriter {
    void write(Record record) throws IOException;
  }

  ExportResult write(GridState grid, AtomicFile output, ExportOptions options) throws IOException {
    List<String> names = grid.names();
    requireMarcColumns(names);
    Compression compression = options.compression();
    append(output, compression, prefix, List.of(), "");
    var open = new ArrayList<MarcRow>();
    PartFile.writeAll(
        grid,
        output,
        (block, part) -> writeInner(names, block, part, compression),
        part -> {
          open.addAll(part.summary().head);
          if (!part.summary().tail.isEmpty()) {
            append(output, compression, "", open, "");
            open.clear();
            open.addAll(part.summary().tail);
          }
          output.append(part.file());
        });
    append(output, compression, "", open, suffix);
    return new ExportResult(grid.rows().count(), Files.size(output.file()), List.of());
  }

  private static void requireMarcColumns(List<String> names) {
    List<String> others =
        names.stream()
            .filter(name -> !name.equals(MarcColumns.LEADER) && !name.equals(MarcColumns.ORDER))
            .filter(MarcColumns.FIELD.asMatchPredicate().negate())
            .map(name -> '"' + name + '"')
            .toList();
    if (!others.isEmpty()) {
      throw new Refusal(
          "export",
          "MARC has no place for %s. Rename each column to a field, such as 001, 245$a or \"245 ind\", or remove it."
              .formatted(Words.list(others.stream().limit(5).toList())));
    } else if (names.contains(MarcColumns.ORDER) && !names.contains(MarcColumns.LEADER)) {
      throw new Refusal(
          "export",
          "without the column \"leader\", nothing shows where a record starts. Undo the step that removed it. If each row is a record, remove \"field order\" too.");
    }
  }

  private Edges writeInner(List<String> names, RowBlock block, Path part, Compression compression)
      throws IOException {
    boolean hasLeaders = names.contains(MarcColumns.LEADER);
    var edges = new Edges(new ArrayList<>(), new ArrayList<>());
    try (var out = new BufferedOutputStream(compression.appendTo(part))) {
      RecordWriter writer = syntax.open(out);
      long number = block.before();
      for (int row : block.rows().stream().toArray()) {
        MarcRow next = MarcRow.of(names, block, row, ++number);
        boolean starts = !hasLeaders || next.has(MarcColumns.LEADER);
        if (starts) {
          writeRecord(writer, edges.tail);
          edges.tail.clear();
        }
        (starts || !edges.tail.isEmpty() ? edges.tail : edges.head).add(next);
      }
    }
    if (block.before() == 0 && !edges.head.isEmpty()) {
      throw new Refusal("export", "the first row has no leader. Give each record's first row one.");
    }
    return edges;
  }

  private void append(
      AtomicFile output, Compression compression, String before, List<MarcRow> record, String after)
      throws IOException {
    try (OutputStream out = compression.appendTo(output.file())) {
      out.write(before.getBytes(UTF_8));
      writeRecord(syntax.open(out), record);
      out.write(after.getBytes(UTF_8));
    }
  }

  private static void writeRecord(RecordWriter writer, List<MarcRow> rows) throws IOException {
    if (rows.isEmpty()) {
      return;
    }
    try {
      writer.write(new MarcRecordBuilder(rows).build());
    } catch (MarcException e) {
      if (e.getCause() instanceof IOException failure) {
        throw failure;
      }
      throw rows.get(0)
          .refusal(
              "starts a record that binary MARC cannot hold ("
                  + e.getMessage()
                  + "). Export MARCXML, or shorten the record.");
    }
  }

  /**
   * @param head the rows that continue a record from the block before
   * @param tail the block's last record, which the next block may continue
   */
  private record Edges(List<MarcRow> head, List<MarcRow> tail) implements Serializable {}
}
