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

/** A file of sheets. A format only reads cells in order, and {@link SheetLoader} does the rest. */
public interface WorkbookFormat extends Importer, Serializable {
  FormatOption SHEET =
      new FormatOption("--sheet NAME", "spreadsheets: which sheet, by name or by number from 1");

  /** Opens each sheet in turn, fills it for as long as it is wanted, and ends it. */
  void read(Source source, Sheets sheets) throws IOException;

  @Override
  default List<FormatOption> loadOptions() {
    return List.of(SHEET, SharedOptions.HEADER_ROW, SharedOptions.NO_HEADER);
  }

  /** Web sites often name separated values {@code .xls}. A page so named gets a refusal instead. */
  @Override
  default boolean rulesOut(Source source) {
    return !WorkbookZip.isZip(source) && !isMarkup(source);
  }

  @Override
  default LoadResult load(Engine engine, Source source, LoadOptions options) {
    return new SheetLoader(this, source, options).load(engine);
  }

  static boolean isMarkup(Source source) {
    String opening = TextPrefix.of(source);
    return opening.startsWith("<") || opening.startsWith("MIME-Version");
  }

  /** Where a workbook's cells go. */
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
