package dev.irefine.grid.format.lines;

import static java.util.stream.Collectors.joining;

import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.Importer;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.format.Notes;
import dev.irefine.grid.format.SharedOptions;
import dev.irefine.grid.format.Source;
import dev.irefine.grid.format.stream.RowSink;
import dev.irefine.grid.format.stream.StreamedTable;
import dev.irefine.grid.format.text.Stretch;
import dev.irefine.grid.format.text.TextFile;
import dev.irefine.grid.spark.Engine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Columns that are padded with spaces to start at the same place in every line. */
public record FixedFormat() implements Importer {
  public static final FormatOption WIDTHS =
      new FormatOption("--widths N...", "fixed width: the characters in each column");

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

  /** Whether a text whose name says nothing is likely of this format. */
  public static boolean fits(TextFile text) {
    List<String> lines = firstLines(text);
    return FixedLayout.find(lines, LoadOptions.DEFAULT).isConvincing(lines);
  }

  @Override
  public Loaded load(Engine engine, Source source, LoadOptions options) {
    TextFile text = TextFile.require(source, options);
    FixedLayout layout = FixedLayout.find(firstLines(text), options);
    if (layout.ruler().fields() == 1) {
      throw source.refusal(
          "no gap runs down all of its lines. Give the columns with --widths, as in --widths 8 20 6, or use --format lines.");
    }
    String widths = layout.ruler().widths().stream().map(String::valueOf).collect(joining(" "));
    var body = new Stretch(text, text.afterLines(layout.body()), text.size());
    var read =
        new StreamedTable(engine, options, "fixed width, widths " + widths + ", " + text.encoding())
            .surveyed(
                body.pieces(engine.settings().blockRows()).stream()
                    .map(piece -> new Rows(piece, layout.ruler(), layout.header()))
                    .toList());
    var notes = new ArrayList<>(read.loaded().notes());
    if (layout.above() > 0) {
      notes.add(0, Notes.skippedTitle(layout.above(), options));
    }
    List<String> warnings =
        read.findings().stream()
            .filter(line -> line > 0)
            .limit(1)
            .map(
                "Line %s is the first whose text runs across the columns, and is cut there. Check it, or give --widths."
                    ::formatted)
            .toList();
    return new Loaded(read.loaded().grid(), read.loaded().summary(), notes, warnings);
  }

  /** Without the last, if the sample ends inside it. */
  private static List<String> firstLines(TextFile text) {
    List<String> lines = text.sample().lines().toList();
    return text.isSampledWhole() || lines.size() < 2 ? lines : lines.subList(0, lines.size() - 1);
  }

  /** Finds the first line that did not fit the ruler, or 0. */
  private record Rows(Stretch piece, Ruler ruler, List<String> header)
      implements StreamedTable.Survey<Long> {
    @Override
    public Long read(RowSink sink) throws IOException {
      sink.name(header);
      var lines = new LineReader(piece);
      var fields = new ArrayList<@Nullable String>();
      long misfit = 0;
      for (String line; (line = lines.next()) != null; ) {
        boolean fits = ruler.cut(line, fields);
        if (!sink.add(fields)) {
          break;
        } else if (!fits && misfit == 0) {
          misfit = lines.number();
        }
      }
      return misfit;
    }
  }
}
