package dev.irefine.formats.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.engine.state.GridState;
import dev.irefine.formats.spi.AtomicFile;
import dev.irefine.formats.spi.ExportResult;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/**
 * Writes a zip file that has some small entries, and then one large entry with the rows.
 *
 * <p>Each task deflates its own block. A deflate stream that is flushed but not finished ends on a
 * byte boundary, so the driver can concatenate the streams and compresses no rows itself.
 */
public record ZipExport(List<Entry> entries, String rowsPath, TextExport rows) {
  /** The highest level without lazy matching, which is what makes the higher levels slow. */
  private static final int LEVEL = 3;

  private static final LocalDateTime NO_TIME = LocalDateTime.parse("2000-01-01T00:00");

  /** A small entry. It is stored uncompressed, as OpenDocument requires of its first entry. */
  public record Entry(String path, String text) {}

  public ExportResult write(GridState grid, AtomicFile output) throws IOException {
    TextExport text = rows;
    Path body = output.folder().resolve("body");
    var pieces = new ArrayList<Deflated>();
    pieces.add(deflate(body, Ending.OPEN, out -> plain(text.prefix(), out)));
    PartFile.writeAll(
        grid,
        output,
        (block, file) -> deflate(file, Ending.OPEN, out -> text.render(block, out)),
        part -> {
          AtomicFile.append(part.file(), body);
          pieces.add(part.summary());
        });
    pieces.add(deflate(body, Ending.FINISHED, out -> plain(text.suffix(), out)));
    Deflated whole = pieces.stream().reduce(Deflated::then).orElseThrow();

    try (var zip = new ZipArchiveOutputStream(output.file());
        InputStream deflated = Files.newInputStream(body)) {
      for (Entry entry : entries) {
        store(entry, zip);
      }
      zip.addRawArchiveEntry(
          header(rowsPath, ZipEntry.DEFLATED, whole.crc, Files.size(body)), deflated);
    }
    return new ExportResult(
        grid.rows().count(), Files.size(output.file()), whole.exportWarnings.warnings());
  }

  private static void store(Entry entry, ZipArchiveOutputStream zip) throws IOException {
    byte[] bytes = entry.text.getBytes(UTF_8);
    var sum = new CRC32();
    sum.update(bytes);
    var crc = new Crc((int) sum.getValue(), bytes.length);
    zip.putArchiveEntry(header(entry.path, ZipEntry.STORED, crc, bytes.length));
    zip.write(bytes);
    zip.closeArchiveEntry();
  }

  /**
   * An entry's header. Stating the sizes avoids Zip64 fields, which some office programs reject.
   */
  private static ZipArchiveEntry header(String path, int method, Crc crc, long packedBytes) {
    var header = new ZipArchiveEntry(path);
    // A fixed time, so that equal tables give equal files. Zip stores times in the local zone.
    header.setTime(NO_TIME.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli());
    header.setMethod(method);
    header.setCrc(Integer.toUnsignedLong(crc.value()));
    header.setSize(crc.length());
    header.setCompressedSize(packedBytes);
    return header;
  }

  private static ExportWarnings plain(String text, OutputStream out) throws IOException {
    out.write(TextExport.encode(text));
    return new ExportWarnings();
  }

  private static Deflated deflate(Path file, Ending ending, Content content) throws IOException {
    var deflater = new Deflater(LEVEL, /* nowrap= */ true);
    try (OutputStream out =
        Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
      var packing = new DeflaterOutputStream(out, deflater, 1 << 16, /* syncFlush= */ true);
      var sum = new CRC32();
      ExportWarnings exportWarnings = content.write(new CheckedOutputStream(packing, sum));
      switch (ending) {
        case OPEN -> packing.flush();
        case FINISHED -> packing.finish();
      }
      return new Deflated(new Crc((int) sum.getValue(), deflater.getBytesRead()), exportWarnings);
    } finally {
      deflater.end();
    }
  }

  private enum Ending {
    OPEN,
    FINISHED
  }

  @FunctionalInterface
  private interface Content {
    ExportWarnings write(OutputStream out) throws IOException;
  }

  private record Deflated(Crc crc, ExportWarnings exportWarnings) implements Serializable {
    Deflated then(Deflated later) {
      exportWarnings.addAll(later.exportWarnings);
      return new Deflated(crc.then(later.crc), exportWarnings);
    }
  }
}
