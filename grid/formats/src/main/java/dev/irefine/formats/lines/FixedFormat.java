package dev.irefine.formats.lines;

import static java.util.stream.Collectors.joining;

import dev.irefine.engine.spark.Engine;
import dev.irefine.formats.source.Source;
import dev.irefine.formats.spi.FormatOption;
import dev.irefine.formats.spi.Importer;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.formats.spi.SharedOptions;
import dev.irefine.formats.stream.RowSink;
import dev.irefine.formats.stream.RowStream;
import dev.irefine.formats.stream.StreamedTable;
import dev.irefine.formats.table.LoadNotes;
import dev.irefine.formats.text.LineRange;
import dev.irefine.formats.text.TextFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Columns that are padded with spaces to start at the same place in every line. */
public record FixedFormat() implements Importer {
  public static final FormatOption WIDTHS =
      new FormatOption(
          "--widths N...", "fixed-width files: how many characters wide each column is");

  @Override
  public String name() {
    return "fixed";
  }

  @Override
  public List<String> extensions() {
    return List.of("fwf", "prn");
  }

  @Override
  public List<FormatOption> loadOptions() {
    return List.of(
        SharedOptions.ENCODING, SharedOptions.HEADER_ROW, SharedOptions.NO_HEADER, WIDTHS);
  }

  /** How many columns a text has at fixed width, or 1 unless it is plainly such a table. */
  public static int columns(TextFile text) {
    List<String> lines = firstLines(text);
    FixedLayout layout = FixedLayout.find(lines, LoadOptions.DEFAULT);
    return layout.isConvincing(lines) ? layout.positions().fields() : 1;
  }

  @Override
  public LoadResult load(Engine engine, Source source, LoadOptions options) {
    TextFile text = TextFile.require(source, options);
    FixedLayout layout = FixedLayout.find(firstLines(text), options);
    if (layout.positions().fields() == 1) {
      throw source.refusal(
          "no gap runs down all of its lines. Give the columns with --widths, as in --widths 8 20 6, or use --format lines.");
    }
    String widths = layout.positions().widths().stream().map(String::valueOf).collect(joining(" "));
    var body = new LineRange(text, text.afterLines(layout.body()), text.size());
    LoadResult read =
        new StreamedTable(engine, options, "fixed width, widths " + widths + ", " + text.encoding())
            .named(
                body.pieces(engine.settings().blockRows()).stream()
                    .map(piece -> new Rows(piece, layout.positions(), layout.header(), widths))
                    .toList());
    var notes = new ArrayList<>(read.notes());
    if (layout.header().isEmpty() && options.givenHeaderRow().isEmpty()) {
      notes.add(0, LoadNotes.noHeader(layout.above()));
    } else if (layout.above() > 0) {
      notes.add(0, LoadNotes.skippedTitle(layout.above(), options));
    }
    return new LoadResult(read.grid(), read.summary(), notes, read.warnings());
  }

  /** The lines of the sample, without a last one that is cut short. */
  private static List<String> firstLines(TextFile text) {
    List<String> lines = text.sample().lines().toList();
    return text.isSampledWhole() || lines.size() < 2 ? lines : lines.subList(0, lines.size() - 1);
  }

  /** Refuses a line whose text crosses a cut that was found, not given. */
  private record Rows(
      LineRange piece, ColumnPositions positions, List<String> header, String widths)
      implements RowStream {
    @Override
    public void read(RowSink sink) throws IOException {
      sink.name(header);
      var lines = new LineReader(piece);
      var fields = new ArrayList<@Nullable String>();
      for (String line; (line = lines.next()) != null; ) {
        boolean fits = positions.cut(line, fields);
        if (!sink.add(fields)) {
          break;
        } else if (!fits) {
          throw piece
              .text()
              .source()
              .refusal(
                  "the text on line %s runs across the columns of the lines above. Correct that line, or give the widths yourself. --widths %s cuts it where the others are cut."
                      .formatted(lines.number(), widths));
        }
      }
    }
  }
}
