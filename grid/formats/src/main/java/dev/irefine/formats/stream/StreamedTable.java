package dev.irefine.formats.stream;

import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.SpilledPages;
import dev.irefine.engine.state.GridState;
import dev.irefine.formats.error.FileLimits;
import dev.irefine.formats.error.FileMessages;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.formats.table.ColumnNames;
import dev.irefine.formats.table.LoadNotes;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Consumer;

/**
 * Loads a table from streams of rows, whose length and columns are not known in advance. A task
 * writes each stream to Spark's disk in pages, and then the pages become the blocks of a grid.
 *
 * @param summary how the file is read, for {@link LoadResult#summary}
 */
public record StreamedTable(Engine engine, LoadOptions options, String summary) {
  /** Loads rows that start with a header, perhaps under a title, as in a spreadsheet. */
  public LoadResult underHeader(RowStream stream) {
    LoadOptions given = options;
    RowStream body =
        sink -> {
          var header = new HeaderSink(sink, given);
          stream.read(header);
          header.finish();
        };
    return named(List.of(body));
  }

  /**
   * Loads streams that {@linkplain RowSink#name name} their own columns, and concatenates them,
   * matching columns by name. They are read in parallel, or one by one if there is a {@code
   * --limit}.
   */
  public LoadResult named(List<? extends RowStream> streams) {
    return withReports(streams.stream().map(StreamedTable::withoutReport).toList()).loaded();
  }

  /** Like {@link #named}, for streams that each return a small report to the driver. */
  public <F> Reported<F> withReports(List<? extends ReportingStream<F>> streams) {
    var allSpilled = new ArrayList<SpilledPages<RowPage, StreamSummary>>();
    try {
      List<ReadPages.SpilledStream> spilledStreams = read(streams, allSpilled);
      List<StreamSummary> parts =
          spilledStreams.stream().map(ReadPages.SpilledStream::part).toList();
      @SuppressWarnings("unchecked") // Each report came from a ReportingStream<F>.
      List<F> reports = parts.stream().map(part -> (F) part.report()).toList();
      return new Reported<>(loaded(parts, store(spilledStreams)), reports);
    } finally {
      allSpilled.forEach(SpilledPages::release);
    }
  }

  private static ReportingStream<Boolean> withoutReport(RowStream stream) {
    return sink -> {
      stream.read(sink);
      return true;
    };
  }

  private List<ReadPages.SpilledStream> read(
      List<? extends ReportingStream<?>> streams,
      List<SpilledPages<RowPage, StreamSummary>> allSpilled) {
    int together = options.givenLimit().isPresent() ? 1 : streams.size();
    long wanted = options.givenLimit().orElse(Long.MAX_VALUE);
    var parts = new ArrayList<ReadPages.SpilledStream>();
    for (int first = 0; first < streams.size(); first += together) {
      List<ReportingStream<?>> batch = List.copyOf(streams.subList(first, first + together));
      var reader = new Reader(batch, options.cleaning(), wanted, engine.settings().blockRows());
      SpilledPages<RowPage, StreamSummary> spilled = engine.spill(reader, together);
      allSpilled.add(spilled);
      for (StreamSummary part : spilled.fill(engine)) {
        parts.add(new ReadPages.SpilledStream(spilled, parts.size() - first, part));
        wanted -= part.rows();
        if (part.stopped()) {
          return parts;
        }
      }
    }
    return parts;
  }

  private GridState store(List<ReadPages.SpilledStream> parts) {
    var names = new LinkedHashSet<String>();
    parts.forEach(each -> names.addAll(ColumnNames.of(each.part().header(), each.part().width())));
    if (names.isEmpty()) {
      throw new Refusal("load", "it holds no values. Check that it was saved or copied whole.");
    } else if (names.size() > FileLimits.COLUMNS) {
      throw FileLimits.tooManyColumns();
    }
    return ReadPages.grid(engine, parts, List.copyOf(names));
  }

  private LoadResult loaded(List<StreamSummary> parts, GridState grid) {
    var notes = new LinkedHashSet<String>();
    parts.forEach(part -> notes.addAll(part.notes()));
    long blankRows = parts.stream().mapToLong(StreamSummary::blankRows).sum();
    if (blankRows > 0) {
      notes.add(LoadNotes.droppedBlank(blankRows));
    }
    StreamSummary first = parts.get(0);
    if (!first.header().isEmpty() && first.width() > first.header().size()) {
      notes.add(LoadNotes.addedColumns(grid.names(), first.header().size()));
    }
    if (parts.stream().anyMatch(StreamSummary::stopped)) {
      notes.add(LoadNotes.stoppedAtLimit(options));
    }
    List<String> warnings =
        parts.stream().flatMap(part -> part.warnings().stream()).distinct().toList();
    return new LoadResult(grid, summary, List.copyOf(notes), warnings);
  }

  /** A {@link RowStream} that also returns a report, which must be serializable. */
  @FunctionalInterface
  public interface ReportingStream<F> extends Serializable {
    F read(RowSink sink) throws IOException;
  }

  /** A loaded table, and the report of each stream that was read. */
  public record Reported<F>(LoadResult loaded, List<F> reports) {}

  private record Reader(
      List<ReportingStream<?>> streams, LoadOptions.Cleaning cleaning, long limit, int pageRows)
      implements SpilledPages.Writer<RowPage, StreamSummary> {
    @Override
    public StreamSummary write(int part, Consumer<RowPage> pages) {
      var pageWriter = new PageWriter(cleaning, limit, pageRows, pages);
      try {
        return pageWriter.finish(streams.get(part).read(pageWriter));
      } catch (IOException e) {
        throw FileMessages.damaged(e);
      }
    }
  }
}
