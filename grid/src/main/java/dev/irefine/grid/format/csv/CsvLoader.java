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
    // Rows longer than the header are rare, and a second reading costs less than always counting.
    if (tally.widest() > width) {
      width = tally.widest();
      outputs = read(splitter, width);
      tally = Tally.of(engine, outputs);
    }
    List<String> names = ColumnNames.of(layout.header(), width);
    return new Loaded(
        GridState.of(engine, names, outputs), summary(), notes(names, tally, end), warnings(tally));
  }

  /** The driver walks to the limit, keeping no cell, so the rest of the file is never read. */
  private long endOfWantedRows() {
    if (options.givenLimit().isEmpty()) {
      return text().size();
    }
    long position = layout.body();
    for (long left = options.givenLimit().getAsLong(); left > 0 && position < text().size(); ) {
      Span span = layout.file().take(position, left);
      var counter = new TableBuilder(0, span.records(), options.cleaning());
      ReadBlocks.read(layout.file(), span, counter);
      left -= counter.rows();
      position = span.to();
    }
    return position;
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
        new ReadBlocks(layout.file(), spans, width, options.cleaning()), spans.size());
  }

  private String summary() {
    char separator = layout.file().dialect().separator();
    String kind = separator == '\t' ? "TSV, separator tab" : "CSV, separator \"" + separator + "\"";
    return kind + ", " + text().encoding();
  }

  private List<String> notes(List<String> names, Tally tally, long end) {
    var notes = new ArrayList<>(layout.notes());
    if (tally.emptyLines() > 0) {
      notes.add("Skipped " + Words.count(tally.emptyLines(), "empty line") + ".");
    }
    if (tally.blankRows() > 0) {
      notes.add(Notes.droppedBlank(tally.blankRows()));
    }
    int named = layout.header().size();
    if (named > 0 && names.size() > named) {
      notes.add(Notes.addedColumns(names, named));
    }
    if (named > 1 && layout.header().get(named - 1).isEmpty()) {
      notes.add(
          "The header ends in a separator, which adds the column \""
              + names.get(named - 1)
              + "\".");
    }
    if (named > 1
        && !options.cleaning().trims()
        && layout.header().stream().skip(1).allMatch(name -> name.startsWith(" "))) {
      notes.add("A space follows each separator, and the cells keep it. --trim removes it.");
    }
    if (end < text().size()) {
      notes.add(Notes.stoppedAtLimit(options));
    }
    return notes;
  }

  private List<String> warnings(Tally tally) {
    if (tally.runawayQuote() == Tally.NOWHERE) {
      return List.of();
    }
    return List.of(
        "The quote that opens on line "
            + text().lineAt(tally.runawayQuote())
            + " closes in the middle of a field on a later line, so the lines between are one cell. If they are rows, close the quote and load again.");
  }

  private TextFile text() {
    return layout.file().text();
  }
}
