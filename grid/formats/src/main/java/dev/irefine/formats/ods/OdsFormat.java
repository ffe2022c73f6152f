package dev.irefine.formats.ods;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.irefine.engine.state.GridState;
import dev.irefine.formats.sheet.SheetLayout;
import dev.irefine.formats.sheet.WorkbookFormat;
import dev.irefine.formats.sheet.WorkbookZip;
import dev.irefine.formats.sheet.XmlCursor;
import dev.irefine.formats.source.Source;
import dev.irefine.formats.spi.AtomicFile;
import dev.irefine.formats.spi.ExportOptions;
import dev.irefine.formats.spi.ExportResult;
import dev.irefine.formats.spi.Exporter;
import dev.irefine.formats.spi.FormatOption;
import java.io.IOException;
import java.util.List;

/**
 * Imports and exports OpenDocument spreadsheets. Flat ODS, which is not zipped, is recognised by
 * its content.
 */
public record OdsFormat() implements WorkbookFormat, Exporter {
  static final String MEDIA_TYPE = "application/vnd.oasis.opendocument.spreadsheet";
  static final String CONTENT = "content.xml";
  static final String MANIFEST = "META-INF/manifest.xml";
  private static final String STYLES = "styles.xml";

  /** The root element of a flat file declares some forty namespaces before its media type. */
  private static final int ROOT_BYTES = 8192;

  @Override
  public String name() {
    return "ods";
  }

  @Override
  public List<String> extensions() {
    return List.of("ods");
  }

  @Override
  public boolean recognises(Source source) {
    return WorkbookZip.holds(source, MANIFEST)
        || (source.startsWith("<?xml")
            && new String(source.readUpTo(0, ROOT_BYTES), ISO_8859_1)
                .contains("office:mimetype=\"" + MEDIA_TYPE));
  }

  @Override
  public void read(Source source, Sheets sheets) throws IOException {
    var styles = new OdsStyles();
    if (!WorkbookZip.isZip(source)) {
      try (var xml = new XmlCursor(source.stream())) {
        OdsReader.read(xml, styles, sheets);
      }
      return;
    }
    try (var archive = new WorkbookZip(source)) {
      try (XmlCursor manifest = archive.open(MANIFEST)) {
        if (manifest.nextWithin(XmlCursor.DOCUMENT, "encryption-data")) {
          throw source.refusal("it is protected by a password. Save a copy without one.");
        }
      }
      for (String path : archive.has(STYLES) ? List.of(STYLES, CONTENT) : List.of(CONTENT)) {
        try (XmlCursor xml = archive.open(path)) {
          OdsReader.read(xml, styles, sheets);
        }
      }
    }
  }

  @Override
  public List<FormatOption> exportOptions() {
    return List.of(SheetLayout.NAME);
  }

  @Override
  public ExportResult export(GridState grid, AtomicFile output, ExportOptions options)
      throws IOException {
    return OdsPackage.of(grid.names(), SheetLayout.of(grid, options)).write(grid, output);
  }
}
