package dev.irefine.formats.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.irefine.formats.error.FileMessages;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarFile;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * The archive formats. Entries are read by position, and their names are never used as paths on
 * disk. No file is kept open, so nothing needs closing.
 */
public enum Archive {
  ZIP,
  TAR,
  SEVEN_ZIP;

  private static final int TAR_MAGIC_AT = 257;

  public static Optional<Archive> of(Source source) {
    String start = new String(source.readUpTo(0, TAR_MAGIC_AT + 8), ISO_8859_1);
    if (start.startsWith("PK\3\4") || start.startsWith("PK\5\6")) {
      return Optional.of(ZIP);
    } else if (start.startsWith("7z\u00BC\u00AF'\u001C")) {
      return Optional.of(SEVEN_ZIP);
    }
    boolean tar = start.startsWith("ustar", TAR_MAGIC_AT) && start.indexOf(0) >= 0;
    return tar ? Optional.of(TAR) : Optional.empty();
  }

  public List<FileEntry> entries(Source source, UnpackLimit unpackLimit) {
    try {
      return switch (this) {
        case ZIP -> zipEntries(source, unpackLimit);
        case TAR -> tarEntries(source, unpackLimit);
        case SEVEN_ZIP -> SevenZip.entries(source, unpackLimit);
      };
    } catch (IOException e) {
      throw FileMessages.damaged(e);
    }
  }

  @Override
  public String toString() {
    return this == SEVEN_ZIP ? "7z" : name().toLowerCase(Locale.ROOT);
  }

  private static List<FileEntry> zipEntries(Source source, UnpackLimit unpackLimit)
      throws IOException {
    var entries = new ArrayList<FileEntry>();
    List<ZipArchiveEntry> zipped = Collections.list(zip(source).getEntries());
    for (int i = 0; i < zipped.size(); i++) {
      ZipArchiveEntry entry = zipped.get(i);
      int index = i;
      UnpackLimit.Unpacker content = () -> zipContent(source, index);
      if (!entry.isDirectory() && !entry.isUnixSymlink()) {
        entries.add(
            new FileEntry(
                name(entry),
                entry.getSize(),
                () -> unpackLimit.unpack(source.label(), content, entry.getCrc())));
      }
    }
    return entries;
  }

  private static InputStream zipContent(Source source, int index) throws IOException {
    ZipFile zip = zip(source);
    ZipArchiveEntry entry = Collections.list(zip.getEntries()).get(index);
    if (entry.getGeneralPurposeBit().usesEncryption()) {
      throw source.refusal("it is locked with a password. Unpack it first.");
    } else if (!zip.canReadEntryData(entry)) {
      throw source.refusal(
          "it is compressed by a method that IRefine cannot read. Unpack it first.");
    }
    return zip.getInputStream(entry);
  }

  private static ZipFile zip(Source source) throws IOException {
    return ZipFile.builder()
        .setSeekableByteChannel(source.channel())
        .setIgnoreLocalFileHeader(true)
        .get();
  }

  private static List<FileEntry> tarEntries(Source source, UnpackLimit unpackLimit)
      throws IOException {
    var entries = new ArrayList<FileEntry>();
    for (TarArchiveEntry entry : new TarFile(source.channel()).getEntries()) {
      long from = entry.getDataOffset();
      long to = from + entry.getSize();
      UnpackLimit.Unpacker content = () -> source.stream(from, to);
      if (entry.isSparse()) {
        throw source.refusal("it holds a sparse file, which IRefine cannot read. Unpack it first.");
      } else if (entry.isFile() && !entry.isLink() && !entry.isSymbolicLink()) {
        entries.add(
            new FileEntry(
                name(entry),
                entry.getSize(),
                () -> unpackLimit.unpack(source.label(), content, UnpackLimit.NO_CHECKSUM)));
      }
    }
    return entries;
  }

  private static String name(ArchiveEntry entry) {
    return entry.getName().replaceFirst("^\\./", "");
  }
}
