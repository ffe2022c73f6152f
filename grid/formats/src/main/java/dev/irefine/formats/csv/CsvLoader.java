package dev.irefine.formats.csv;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.formats.csv.ReadBlocks.Tally;
import dev.irefine.formats.error.FileLimits;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.formats.table.ColumnNames;
import dev.irefine.formats.table.LoadNotes;
import dev.irefine.formats.table.TableBuilder;
import dev.irefine.formats.text.TextFile;
import dev.irefine.model.error.Words;
import java.util.ArrayList;
import java.util.List;

/** One load: splits the body of a file, reads its blocks, and says what was found. */
record CsvLoader(Engine engine, CsvLayout layout, LoadOptions options) {
  LoadResult load() {
    long end = endOfWantedRows();
    var splitter = new CsvSplitter(engine, layout.file(), layout.body(), end);
    int width = layout.width();
    List<ColumnVersion> outputs = read(splitter, width);
    Tally tally = Tally.of(engine, outputs);
    if (isEscapedFurtherDown(tally)) {
      return again(options.with(CsvFormat.ESCAPE, "backslash"));
    }
    tally.suspectQuotes().refuse(layout.file());
    // Rows longer than the header are rare, and a second reading costs less than always counting.
    if (tally.widest() > width) {
      width = tally.widest();
      outputs = read(splitter, width);
      tally = Tally.of(engine, outputs);
    }
    List<String> written = layout.names().subList(0, Math.min(width, layout.names().size()));
    List<String> names = ColumnNames.of(written, width);
    String summary = DialectReport.summary(layout.file().dialect()) + ", " + text().encoding();
    return new LoadResult(
        GridState.of(engine, names, outputs), summary, notes(names, tally, end), List.of());
  }

  /** The first quote with a backslash before it may come after the lines that were sniffed. */
  private boolean isEscapedFurtherDown(Tally tally) {
    CsvDialect dialect = layout.file().dialect();
    return tally.suspectQuotes().backslashed() != QuoteCheck.NOWHERE
        && layout.given().escapeFor(dialect.quote()).isEmpty()
        && !dialect.hasEscapeCharacter()
        && CsvFile.canEscape(text(), '\\');
  }

  private LoadResult again(LoadOptions others) {
    return new CsvLoader(engine, CsvLayout.find(text().source(), others), others).load();
  }

  /** The driver walks to the limit, keeping no cell, so the rest of the file is never read. */
  private long endOfWantedRows() {
    if (options.givenLimit().isEmpty()) {
      return Math.max(layout.body(), layout.file().end());
    }
    long position = layout.body();
    for (long left = options.givenLimit().getAsLong(); left > 0 && position < text().size(); ) {
      ByteRange range = layout.file().take(position, left);
      var counter = new TableBuilder(0, range.records(), options.cleaning());
      layout.check().read(range, counter::add);
      left -= counter.rows();
      position = range.to();
    }
    return Math.max(layout.body(), Math.min(position, layout.file().end()));
  }

  private List<ColumnVersion> read(CsvSplitter splitter, int width) {
    if (width > FileLimits.COLUMNS) {
      throw text()
          .source()
          .refusal(
              "a row has more than the limit of "
                  + Words.count(FileLimits.COLUMNS, "column")
                  + ". Check --separator, or split the file.");
    }
    List<ByteRange> ranges = splitter.blocks(width);
    return engine.generate(
        new ReadBlocks(layout.check(), ranges, width, layout.given().isExact(), options.cleaning()),
        ranges.size());
  }

  private List<String> notes(List<String> names, Tally tally, long end) {
    var notes = new ArrayList<>(layout.notes());
    if (tally.emptyLines() > 0) {
      notes.add("Skipped " + Words.count(tally.emptyLines(), "empty line") + ".");
    }
    if (tally.blankRows() > 0) {
      notes.add(LoadNotes.droppedBlank(tally.blankRows()));
    }
    int named = layout.names().size();
    if (named > 0 && names.size() > named) {
      notes.add(LoadNotes.addedColumns(names, named));
    }
    if (named > names.size()) {
      notes.add(
          "Dropped "
              + Words.count(named - names.size(), "empty column")
              + " with no name at the end of the rows.");
    }
    if (end < layout.file().end()) {
      notes.add(LoadNotes.stoppedAtLimit(options));
    }
    return notes;
  }

  private TextFile text() {
    return layout.file().text();
  }
}
