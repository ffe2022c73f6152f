package dev.irefine.grid.format.ods;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.irefine.grid.format.Draft;
import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.format.Exported;
import dev.irefine.grid.format.Exporter;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.Source;
import dev.irefine.grid.format.sheet.SheetLayout;
import dev.irefine.grid.format.sheet.WorkbookFormat;
import dev.irefine.grid.format.sheet.WorkbookZip;
import dev.irefine.grid.format.sheet.Xml;
import dev.irefine.grid.state.GridState;
import java.io.IOException;
import java.util.List;

/** LibreOffice's zipped XML, and its flat form, which is known by its content. */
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
      try (var xml = new Xml(source.stream())) {
        OdsReader.read(xml, styles, sheets);
      }
      return;
    }
    try (var archive = new WorkbookZip(source)) {
      try (Xml manifest = archive.open(MANIFEST)) {
        if (manifest.nextWithin(Xml.DOCUMENT, "encryption-data")) {
          throw source.refusal("it is protected by a password. Save a copy without one.");
        }
      }
      for (String path : archive.has(STYLES) ? List.of(STYLES, CONTENT) : List.of(CONTENT)) {
        try (Xml xml = archive.open(path)) {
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
  public Exported export(GridState grid, Draft draft, ExportOptions options) throws IOException {
    return OdsPackage.of(grid.names(), SheetLayout.of(grid, options)).write(grid, draft);
  }
}
