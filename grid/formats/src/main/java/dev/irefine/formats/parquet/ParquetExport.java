package dev.irefine.formats.parquet;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.primitives.Ints;
import dev.irefine.engine.state.GridState;
import dev.irefine.formats.export.ExportWarnings;
import dev.irefine.formats.export.PartExporter;
import dev.irefine.formats.export.PartFile;
import dev.irefine.formats.export.RowBlock;
import dev.irefine.formats.export.TableSchema;
import dev.irefine.formats.source.FileSource;
import dev.irefine.formats.spi.AtomicFile;
import dev.irefine.formats.spi.ExportOptions;
import dev.irefine.formats.spi.ExportResult;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.vector.Vectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.schema.MessageType;

/**
 * Exports Parquet. A task writes each block as a separate file, and the driver copies their row
 * groups into one file without decoding them.
 */
final class ParquetExport {
  private static final Map<String, CompressionCodecName> CODECS =
      Map.of(
          "snappy", CompressionCodecName.SNAPPY,
          "zstd", CompressionCodecName.ZSTD,
          "gzip", CompressionCodecName.GZIP,
          "none", CompressionCodecName.UNCOMPRESSED);

  private static final long ROW_GROUP_BYTES = 64 << 20;

  private ParquetExport() {}

  static ExportResult write(GridState grid, AtomicFile output, ExportOptions options)
      throws IOException {
    CompressionCodecName codec = codec(options);
    TableSchema schema = TableSchema.of(grid, options.declaredTypes());
    var exportWarnings = new ExportWarnings();

    try (var target = new ParquetOutput(output.file());
        ParquetFileWriter whole = open(target, schema)) {
      whole.start();
      PartFile.writeAll(
          grid,
          output,
          (block, file) -> writePart(block, file, schema, codec),
          part -> {
            // The library's own LocalInputFile would copy with a system call for each byte.
            try (var groups = new ParquetInput(FileSource.open(part.file())).open()) {
              groups.appendTo(whole);
            }
            Files.delete(part.file());
            exportWarnings.addAll(part.summary());
          });
      whole.end(Map.of());
    }
    return new ExportResult(
            grid.rows().count(), Files.size(output.file()), exportWarnings.warnings())
        .warning(schema.warnings());
  }

  /** All parts have the schema of the whole table. */
  static PartExporter.Parts parts(GridState grid, ExportOptions options) {
    CompressionCodecName codec = codec(options);
    TableSchema schema = TableSchema.of(grid, options.declaredTypes());
    return new PartExporter.Parts(
        (block, file) -> writePart(block, file, schema, codec),
        ofBlocks ->
            Stream.concat(schema.warnings().stream(), ofBlocks.warnings().stream()).toList());
  }

  private static CompressionCodecName codec(ExportOptions options) {
    String name = options.text(ExportOptions.CODEC).orElse("snappy");
    CompressionCodecName codec = CODECS.get(name.toLowerCase(Locale.ROOT));
    if (codec == null) {
      throw new Refusal(
          "export", "there is no codec \"" + name + "\". Give snappy, zstd, gzip or none.");
    }
    return codec;
  }

  private static ParquetFileWriter open(ParquetOutput file, TableSchema schema) throws IOException {
    return new ParquetFileWriter(
        file,
        messageType(schema),
        ParquetFileWriter.Mode.CREATE,
        ROW_GROUP_BYTES,
        /* maxPaddingSize= */ 0,
        /* encryptionProperties= */ null,
        ParquetProperties.builder().build());
  }

  private static MessageType messageType(TableSchema schema) {
    return new MessageType(
        "schema",
        Streams.zip(schema.names().stream(), schema.types().stream(), PhysicalValues::field)
            .toList());
  }

  private static ExportWarnings writePart(
      RowBlock block, Path file, TableSchema schema, CompressionCodecName codec)
      throws IOException {
    List<ColumnDescriptor> descriptors = messageType(schema).getColumns();
    List<PhysicalValues> columns =
        IntStream.range(0, descriptors.size())
            .mapToObj(column -> new PhysicalValues(schema, block, column))
            .toList();
    CompressionCodecFactory codecs = ParquetCodecs.create();
    try (var target = new ParquetOutput(file);
        ParquetFileWriter part = open(target, schema)) {
      part.start();
      for (int[] rows : rowGroups(block)) {
        part.startBlock(rows.length);
        for (int i = 0; i < columns.size(); i++) {
          new ColumnChunkWriter(
                  part, codecs.getCompressor(codec), descriptors.get(i), columns.get(i))
              .write(rows);
        }
        part.endBlock();
      }
      part.end(Map.of());
    } finally {
      codecs.release();
    }
    // A warning names the first error by row, whichever column it is in.
    var exportWarnings = new ExportWarnings();
    columns.stream()
        .sorted(Comparator.comparingInt(PhysicalValues::firstErrorRow))
        .forEach(column -> exportWarnings.addAll(column.warnings()));
    return exportWarnings;
  }

  /** A block is one row group, unless it is too large for a reader to hold in memory. */
  private static List<int[]> rowGroups(RowBlock block) {
    int[] rows = block.rows().stream().toArray();
    long bytes =
        block.columns().stream()
            .mapToLong(cells -> cells.isSpilled() ? Vectors.decodedBytes(cells) : cells.bytes())
            .sum();
    int size = (int) (rows.length / (bytes / ROW_GROUP_BYTES + 1)) + 1;
    return Lists.transform(Lists.partition(Ints.asList(rows), size), Ints::toArray);
  }
}
