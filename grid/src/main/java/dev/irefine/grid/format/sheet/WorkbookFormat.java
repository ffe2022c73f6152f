package dev.irefine.grid.format.sheet;

import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.Importer;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.format.SharedOptions;
import dev.irefine.grid.format.Source;
import dev.irefine.grid.format.text.Opening;
import dev.irefine.grid.spark.Engine;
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
  default Loaded load(Engine engine, Source source, LoadOptions options) {
    return new SheetLoader(this, source, options).load(engine);
  }

  static boolean isMarkup(Source source) {
    String opening = Opening.of(source);
    return opening.startsWith("<") || opening.startsWith("MIME-Version");
  }

  /** Where a workbook's cells go. */
  @FunctionalInterface
  interface Sheets {
    Sheet open(String name, Visibility visibility);
  }

  enum Visibility {
    SHOWN,
    HIDDEN;

    public static Visibility hiddenIf(boolean hidden) {
      return hidden ? HIDDEN : SHOWN;
    }
  }
}
