package dev.irefine.formats.document;

import dev.irefine.engine.spark.Engine;
import dev.irefine.formats.sheet.SheetLoader;
import dev.irefine.formats.sheet.WorkbookFormat;
import dev.irefine.formats.source.Source;
import dev.irefine.formats.spi.FormatOption;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.formats.spi.SharedOptions;
import dev.irefine.formats.text.LineRange;
import dev.irefine.formats.text.TextFile;
import dev.irefine.formats.text.TextPrefix;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Imports the tables of a web page as the sheets of a workbook. Web sites often serve such a page
 * under the name {@code .xls}.
 */
public record HtmlImporter() implements WorkbookFormat {
  private static final Pattern PAGE =
      Pattern.compile(
          "(?is)(?:<[?!]-*[^>]*>\\s*){0,9}?<(?:!doctype\\s+html|html|(?:head|body|meta|style|div|h[1-6]|p|br|center|font)\\b.*<td|table\\b[^>]*>\\s*<(?:tr|thead|tbody|caption|col|colgroup))\\b");

  @Override
  public String name() {
    return "html";
  }

  @Override
  public List<String> extensions() {
    return List.of("html", "htm");
  }

  @Override
  public List<FormatOption> loadOptions() {
    return List.of(
        SHEET, SharedOptions.HEADER_ROW, SharedOptions.NO_HEADER, SharedOptions.ENCODING);
  }

  @Override
  public boolean recognises(Source source) {
    return PAGE.matcher(TextPrefix.of(source)).lookingAt();
  }

  @Override
  public boolean rulesOut(Source source) {
    return !TextPrefix.of(source).contains("<");
  }

  @Override
  public void read(Source source, Sheets sheets) throws IOException {
    HtmlTableReader.read(LineRange.of(TextFile.require(source, LoadOptions.DEFAULT)), sheets);
  }

  /** Unlike a workbook, a page may need to be told its encoding. */
  @Override
  public LoadResult load(Engine engine, Source source, LoadOptions options) {
    LineRange page = LineRange.of(TextFile.require(source, options));
    return new SheetLoader(
            name(), (unused, sheets) -> HtmlTableReader.read(page, sheets), source, options)
        .load(engine);
  }
}
