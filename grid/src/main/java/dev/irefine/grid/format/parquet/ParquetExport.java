package dev.irefine.grid.format.parquet;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.Draft;
import dev.irefine.grid.format.Exported;
import dev.irefine.grid.format.FileSource;
import dev.irefine.grid.format.export.Caveats;
import dev.irefine.grid.format.export.Part;
import dev.irefine.grid.format.export.RowBlock;
import dev.irefine.grid.format.export.Schema;
import dev.irefine.grid.state.GridState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.api.WriteSupport;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;

/**
 * A task writes each block as a Parquet file of its own. The driver copies their row groups,
 * undecoded, under one footer.
 */
final class ParquetExport {
  private static final Map<String, CompressionCodecName> CODECS =
      Map.of(
          "snappy", CompressionCodecName.SNAPPY,
          "zstd", CompressionCodecName.ZSTD,
          "gzip", CompressionCodecName.GZIP,
          "none", CompressionCodecName.UNCOMPRESSED);

  private ParquetExport() {}

  static Exported write(GridState grid, Draft draft, String codecName) throws IOException {
    CompressionCodecName codec = CODECS.get(codecName.toLowerCase(Locale.ROOT));
    if (codec == null) {
      throw new Refusal(
          "export", "there is no codec \"" + codecName + "\". Give snappy, zstd, gzip or none.");
    }
    Schema schema = Schema.of(grid);
    var caveats = new Caveats();

    try (var target = new TargetFile(draft.file());
        ParquetFileWriter whole = open(target, schema)) {
      whole.start();
      Part.writeAll(
          grid,
          draft,
          (block, file) -> writePart(block, file, schema, codec),
          part -> {
            // The library's own LocalInputFile would copy with a system call for each byte.
            try (var groups = new SourceFile(FileSource.open(part.file())).open()) {
              groups.appendTo(whole);
            }
            Files.delete(part.file());
            caveats.addAll(part.summary());
          });
      whole.end(Map.of());
    }
    return new Exported(grid.rows().count(), Files.size(draft.file()), caveats.warnings())
        .warning(schema.warnings());
  }

  private static ParquetFileWriter open(TargetFile file, Schema schema) throws IOException {
    return new ParquetFileWriter(
        file,
        BlockRecords.messageType(schema),
        ParquetFileWriter.Mode.CREATE,
        ParquetWriter.DEFAULT_BLOCK_SIZE,
        /* maxPaddingSize= */ 0,
        /* encryptionProperties= */ null,
        ParquetProperties.builder().build());
  }

  private static Caveats writePart(
      RowBlock block, Path file, Schema schema, CompressionCodecName codec) throws IOException {
    var caveats = new Caveats();
    try (var target = new TargetFile(file);
        ParquetWriter<Integer> writer =
            new WriterBuilder(target, new BlockRecords(schema, block, caveats))
                .withConf(new Configuration(/* loadDefaults= */ false))
                .withCompressionCodec(codec)
                .build()) {
      BitSet rows = block.rows();
      for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
        writer.write(row);
      }
    }
    return caveats;
  }

  private static final class WriterBuilder extends ParquetWriter.Builder<Integer, WriterBuilder> {
    private final BlockRecords records;

    WriterBuilder(TargetFile file, BlockRecords records) {
      super(file);
      this.records = records;
    }

    @Override
    protected WriterBuilder self() {
      return this;
    }

    @Override
    protected WriteSupport<Integer> getWriteSupport(Configuration unused) {
      return records;
    }
  }
}
