package dev.irefine.grid.format.sheet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.format.SharedOptions;
import dev.irefine.grid.format.Source;
import dev.irefine.grid.format.csv.CsvFormat;
import dev.irefine.grid.spark.Engine;
import java.util.Locale;

/** A file that is called a workbook and is none. Web sites often name text {@code .xls}. */
final class Misnamed {
  private Misnamed() {}

  static Loaded load(Engine engine, Source source, LoadOptions options, String format) {
    String start = new String(source.readUpTo(0, 512), ISO_8859_1).replace("\0", "");
    String name = format.toUpperCase(Locale.ROOT);
    if (start.matches("(?s)[\\s\\x80-\\xFF]*(<|MIME-Version).*")) {
      throw source.refusal(
          "it is a web page or XML, and not "
              + name
              + ". Open it in a spreadsheet program and save it as XLSX.");
    } else if (options.has(SharedOptions.FORMAT) || options.has(WorkbookFormat.SHEET)) {
      throw source.refusal("it is not " + name + ". Leave out --format and --sheet.");
    } else if (Archive.isZip(source)) {
      throw source.refusal(
          "it is cut short, or is no "
              + name
              + " workbook. Check that it was saved or copied whole.");
    }
    return CsvFormat.CSV.load(engine, source, options);
  }
}
