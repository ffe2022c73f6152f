package dev.irefine.formats.excel;

import dev.irefine.formats.error.HeapLimit;
import dev.irefine.formats.sheet.SheetRows;
import dev.irefine.formats.sheet.WorkbookZip;
import dev.irefine.formats.sheet.XmlCursor;
import dev.irefine.formats.source.Source;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shared string table of an XLSX file, which cells refer to by index. It is read lazily, so the
 * first rows of a sheet load quickly, and is kept as UTF-8 to save memory.
 */
final class SharedStrings implements Closeable {
  private static final int PAGE = 1024;

  private final WorkbookZip archive;
  private final String path;
  private final List<Vector> pages = new ArrayList<>();
  private @Nullable XmlCursor xml;
  private boolean exhausted;
  private long count;
  private long bytes;

  /**
   * Opens the archive a second time, since sharing the sheet's channel would defeat its read-ahead
   * buffer.
   */
  SharedStrings(Source source, String path) throws IOException {
    this.archive = new WorkbookZip(source);
    this.path = path;
  }

  @Nullable Object get(int index) throws IOException {
    while (index >= count && !exhausted) {
      readPage();
    }
    if (index < 0 || index >= count) {
      return SheetRows.MISSING_STRING;
    }
    return pages.get(index / PAGE).get(index % PAGE);
  }

  /** Reads the rest of the table, so that its checksum is verified and damaged text is noticed. */
  void verify() throws IOException {
    if (xml != null && !exhausted) {
      xml.skipRest(XmlCursor.DOCUMENT);
      exhausted = true;
    }
  }

  @Override
  public void close() throws IOException {
    try (archive) {
      if (xml != null) {
        xml.close();
      }
    }
  }

  private void readPage() throws IOException {
    if (xml == null) {
      xml = archive.open(path);
    }
    var texts = new ArrayList<String>(PAGE);
    long held = 0;
    while (texts.size() < PAGE && xml.nextWithin(XmlCursor.DOCUMENT, "si")) {
      String text = XlsxText.read(xml);
      texts.add(text);
      // A page is in memory twice while it is built: as strings and as UTF-8.
      held += 3L * text.length();
      HeapLimit.requireRoom(bytes + held, "its table of shared text");
    }
    exhausted = texts.size() < PAGE;
    Vector page = Vectors.flat(texts.toArray());
    pages.add(page);
    count += page.size();
    bytes += page.bytes();
  }
}
