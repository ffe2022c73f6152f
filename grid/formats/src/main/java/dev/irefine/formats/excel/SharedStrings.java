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
 * The texts that cells refer to by number. They are read only as far as cells have asked, so the
 * top of a sheet is quick, and kept as UTF-8.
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

  /** Opens the archive anew, since two readers of one would spoil each other's reading ahead. */
  SharedStrings(Source source, String path) throws IOException {
    this.archive = new WorkbookZip(source);
    this.path = path;
  }

  @Nullable Object get(int index) throws IOException {
    while (index >= count && !exhausted) {
      readPage();
    }
    if (index < 0 || index >= count) {
      return SheetRows.LOST_TEXT;
    }
    return pages.get(index / PAGE).get(index % PAGE);
  }

  /** Reads on to the checksum, so that damage to the texts already given does not pass unseen. */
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
      // A page is held as strings, and again while it is encoded.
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
