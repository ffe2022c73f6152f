package dev.irefine.formats.csv;

import static com.google.common.base.Verify.verify;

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
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One load: splits the body of a file, reads its blocks, and says what was found. */
record CsvLoader(Engine engine, CsvLayout layout, LoadOptions options) {
  private static final int BLOCK_CELLS = 8 << 20;

  LoadResult load() {
    long end = endOfWantedRows();
    Body body = read(layout.width(), end, null);
    if (isEscapedFurtherDown(body.tally)) {
      return again(options.with(CsvFormat.ESCAPE, "backslash"));
    }
    body.tally.suspectQuotes().refuse(layout.file());
    int width = Math.max(layout.width(), body.tally.widest());
    // Rows longer than the header are rare, and a second reading costs less than always counting.
    if (width > layout.width()) {
      engine.discard(body.outputs);
      body = read(width, end, body.splitter);
    }
    List<String> written = layout.names().subList(0, Math.min(width, layout.names().size()));
    List<String> names = ColumnNames.of(written, width);
    String summary = DialectReport.summary(layout.file().dialect()) + ", " + text().encoding();
    return new LoadResult(
        GridState.of(engine, names, body.outputs),
        summary,
        notes(names, body.tally, end),
        List.of());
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

  /**
   * @param known the exact cuts, if an earlier reading has needed them
   */
  private Body read(int width, long end, @Nullable CsvSplitter known) {
    if (width > FileLimits.COLUMNS) {
      throw text()
          .source()
          .refusal(
              "a row has more than the limit of "
                  + Words.count(FileLimits.COLUMNS, "column")
                  + ". Check --separator, or split the file.");
    }
    int maxRecords = Math.min(engine.settings().blockRows(), BLOCK_CELLS / width);
    Optional<Body> guessed =
        known != null
            ? Optional.empty()
            : new SpeculativeSplitter(layout.file(), layout.body(), end)
                .blocks(maxRecords)
                .map(ranges -> read(width, ranges, null));
    if (guessed.isPresent() && guessed.get().tally.hasWholeRecords()) {
      return guessed.get();
    }
    guessed.ifPresent(wrong -> engine.discard(wrong.outputs));
    CsvSplitter splitter =
        known != null ? known : new CsvSplitter(engine, layout.file(), layout.body(), end);
    Body exact = read(width, splitter.blocks(maxRecords), splitter);
    verify(!exact.tally.overfull(), "The reader found more rows than the splitter did");
    return exact;
  }

  private Body read(int width, List<ByteRange> ranges, @Nullable CsvSplitter splitter) {
    var reader =
        new ReadBlocks(layout.check(), ranges, width, layout.given().isExact(), options.cleaning());
    List<ColumnVersion> outputs = engine.generate(reader, ranges.size());
    return new Body(outputs, Tally.of(engine, outputs), splitter);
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

  private record Body(List<ColumnVersion> outputs, Tally tally, @Nullable CsvSplitter splitter) {}
}
