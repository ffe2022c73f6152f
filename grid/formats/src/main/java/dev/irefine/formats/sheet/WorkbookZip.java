package dev.irefine.formats.sheet;

import dev.irefine.formats.source.Source;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ChecksumInputStream;

/** The zip file of a workbook, whose entries are XML. */
public final class WorkbookZip implements Closeable {
  private final Source source;
  private final ZipFile zip;
  private final Map<String, ZipArchiveEntry> entries = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  public WorkbookZip(Source source) throws IOException {
    this.source = source;
    this.zip = ZipFile.builder().setSeekableByteChannel(source.channel()).get();
    Collections.list(zip.getEntries()).forEach(entry -> entries.put(entry.getName(), entry));
  }

  public static boolean isZip(Source source) {
    return source.startsWith("PK\3\4");
  }

  /** Whether the source is a readable zip file that has this entry. */
  public static boolean holds(Source source, String path) {
    if (!isZip(source)) {
      return false;
    }
    try (var archive = new WorkbookZip(source)) {
      return archive.has(path);
    } catch (IOException damaged) {
      return false;
    }
  }

  public boolean has(String path) {
    return entries.containsKey(path);
  }

  /**
   * Opens an entry. Reading fails if the entry is longer than its stated size or has a wrong
   * checksum.
   */
  public XmlCursor open(String path) throws IOException {
    ZipArchiveEntry entry = entries.get(path);
    if (entry == null) {
      throw new IOException("it lacks its part " + path);
    }
    ExpansionLimit.checkXml(Math.min(entry.getCompressedSize(), source.size()), entry.getSize());
    InputStream bounded =
        BoundedInputStream.builder()
            .setInputStream(zip.getInputStream(entry))
            .setMaxCount(entry.getSize())
            .get();
    InputStream checked =
        ChecksumInputStream.builder()
            .setInputStream(bounded)
            .setChecksum(new CRC32())
            .setExpectedChecksumValue(entry.getCrc())
            .get();
    return new XmlCursor(checked);
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }
}
