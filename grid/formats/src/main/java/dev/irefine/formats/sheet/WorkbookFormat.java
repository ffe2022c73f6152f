package dev.irefine.formats.sheet;

import dev.irefine.engine.spark.Engine;
import dev.irefine.formats.source.Source;
import dev.irefine.formats.spi.FormatOption;
import dev.irefine.formats.spi.Importer;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.formats.spi.SharedOptions;
import dev.irefine.formats.text.TextPrefix;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;

/**
 * A spreadsheet format. An implementation only reads cells in order, and {@link SheetLoader} does
 * the rest.
 */
public interface WorkbookFormat extends Importer, Serializable {
  FormatOption SHEET =
      new FormatOption(
          "--sheet NAME",
          "spreadsheets: the sheet to load. Give its name, or its number starting at 1");

  /**
   * Reads the workbook. For each sheet in turn: opens it, adds cells while they are wanted, and
   * ends it.
   */
  void read(Source source, Sheets sheets) throws IOException;

  @Override
  default List<FormatOption> loadOptions() {
    return List.of(SHEET, SharedOptions.HEADER_ROW, SharedOptions.NO_HEADER);
  }

  /**
   * Web sites often serve CSV under the name {@code .xls}, so other text is ruled out. Markup is
   * not, so that it gets a helpful refusal.
   */
  @Override
  default boolean rulesOut(Source source) {
    return !WorkbookZip.isZip(source) && !isMarkup(source);
  }

  @Override
  default LoadResult load(Engine engine, Source source, LoadOptions options) {
    if (!recognises(source)) {
      throw source.refusal(unrecognised(source));
    }
    return new SheetLoader(name(), this::read, source, options).load(engine);
  }

  private String unrecognised(Source source) {
    String name = name().toUpperCase(Locale.ROOT);
    if (WorkbookZip.isZip(source)) {
      return "it is cut short, or is not " + name + ". Check that it was saved or copied whole.";
    }
    return isMarkup(source)
        ? "it is a web page or XML, and not "
            + name
            + ". Open it in a spreadsheet program and save it as XLSX."
        : "it is not " + name + ". Leave out --format.";
  }

  /** The names of the sheets, in order. No cell is kept. */
  default List<String> sheetNames(Source source) {
    return new SheetLoader(name(), this::read, source, LoadOptions.DEFAULT).sheetNames();
  }

  static boolean isMarkup(Source source) {
    String opening = TextPrefix.of(source);
    return opening.startsWith("<") || opening.startsWith("MIME-Version");
  }

  /** Receives the sheets of a workbook. */
  @FunctionalInterface
  interface Sheets {
    SheetRows open(String name, Visibility visibility);
  }

  enum Visibility {
    SHOWN,
    HIDDEN;

    public static Visibility hiddenIf(boolean hidden) {
      return hidden ? HIDDEN : SHOWN;
    }
  }
}
