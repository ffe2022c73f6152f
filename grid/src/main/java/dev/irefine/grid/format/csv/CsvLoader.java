package dev.irefine.grid.format.csv;

import dev.irefine.grid.fault.Words;
import dev.irefine.grid.format.ColumnNames;
import dev.irefine.grid.format.Limits;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.format.Notes;
import dev.irefine.grid.format.TableBuilder;
import dev.irefine.grid.format.csv.ReadBlocks.Tally;
import dev.irefine.grid.format.text.TextFile;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import java.util.ArrayList;
import java.util.List;

/** One load: splits the body of a file, reads its blocks, and says what was found. */
record CsvLoader(Engine engine, Layout layout, LoadOptions options) {
  Loaded load() {
    long end = endOfWantedRows();
    var splitter = new Splitter(engine, layout.file(), layout.body(), end);
    int width = layout.width();
    List<Version> outputs = read(splitter, width);
    Tally tally = Tally.of(engine, outputs);
    if (isEscapedFurtherDown(tally)) {
      return again(options.with(CsvFormat.ESCAPE, "backslash"));
    }
    tally.doubts().refuse(layout.file());
    // Rows longer than the header are rare, and a second reading costs less than always counting.
    if (tally.widest() > width) {
      width = tally.widest();
      outputs = read(splitter, width);
      tally = Tally.of(engine, outputs);
    }
    List<String> written = layout.names().subList(0, Math.min(width, layout.names().size()));
    List<String> names = ColumnNames.of(written, width);
    String summary = Guesses.summary(layout.file().dialect()) + ", " + text().encoding();
    return new Loaded(
        GridState.of(engine, names, outputs), summary, notes(names, tally, end), List.of());
  }

  /** The first quote with a backslash before it may come after the lines that were sniffed. */
  private boolean isEscapedFurtherDown(Tally tally) {
    Dialect dialect = layout.file().dialect();
    return tally.doubts().backslashed() != QuoteCheck.NOWHERE
        && layout.given().escapeFor(dialect.quote()).isEmpty()
        && !dialect.hasEscapeCharacter()
        && CsvFile.canEscape(text(), '\\');
  }

  private Loaded again(LoadOptions others) {
    return new CsvLoader(engine, Layout.find(text().source(), others), others).load();
  }

  /** The driver walks to the limit, keeping no cell, so the rest of the file is never read. */
  private long endOfWantedRows() {
    if (options.givenLimit().isEmpty()) {
      return Math.max(layout.body(), layout.file().end());
    }
    long position = layout.body();
    for (long left = options.givenLimit().getAsLong(); left > 0 && position < text().size(); ) {
      Span span = layout.file().take(position, left);
      var counter = new TableBuilder(0, span.records(), options.cleaning());
      layout.check().read(span, counter::add);
      left -= counter.rows();
      position = span.to();
    }
    return Math.max(layout.body(), Math.min(position, layout.file().end()));
  }

  private List<Version> read(Splitter splitter, int width) {
    if (width > Limits.COLUMNS) {
      throw text()
          .source()
          .refusal(
              "a row has more than the limit of "
                  + Words.count(Limits.COLUMNS, "column")
                  + ". Check --separator, or split the file.");
    }
    List<Span> spans = splitter.blocks(width);
    return engine.generate(
        new ReadBlocks(layout.check(), spans, width, layout.given().isExact(), options.cleaning()),
        spans.size());
  }

  private List<String> notes(List<String> names, Tally tally, long end) {
    var notes = new ArrayList<>(layout.notes());
    if (tally.emptyLines() > 0) {
      notes.add("Skipped " + Words.count(tally.emptyLines(), "empty line") + ".");
    }
    if (tally.blankRows() > 0) {
      notes.add(Notes.droppedBlank(tally.blankRows()));
    }
    int named = layout.names().size();
    if (named > 0 && names.size() > named) {
      notes.add(Notes.addedColumns(names, named));
    }
    if (named > names.size()) {
      notes.add(
          "Dropped "
              + Words.count(named - names.size(), "empty column")
              + " with no name at the end of the rows.");
    }
    if (end < layout.file().end()) {
      notes.add(Notes.stoppedAtLimit(options));
    }
    return notes;
  }

  private TextFile text() {
    return layout.file().text();
  }
}
