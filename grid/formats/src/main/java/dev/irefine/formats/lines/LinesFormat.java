package dev.irefine.formats.lines;

import dev.irefine.engine.spark.Engine;
import dev.irefine.formats.source.Source;
import dev.irefine.formats.spi.FormatOption;
import dev.irefine.formats.spi.Importer;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.formats.spi.SharedOptions;
import dev.irefine.formats.stream.RowStream;
import dev.irefine.formats.stream.StreamedTable;
import dev.irefine.formats.text.LineRange;
import dev.irefine.formats.text.TextFile;
import java.util.List;

/** Each line is a row of one cell, as written. */
public record LinesFormat() implements Importer {
  @Override
  public String name() {
    return "lines";
  }

  @Override
  public List<String> extensions() {
    return List.of("log");
  }

  @Override
  public List<FormatOption> loadOptions() {
    return List.of(SharedOptions.ENCODING, SharedOptions.NO_HEADER);
  }

  @Override
  public LoadResult load(Engine engine, Source source, LoadOptions options) {
    TextFile text = TextFile.require(source, options);
    List<LineRange> pieces = LineRange.of(text).pieces(engine.settings().blockRows());
    return new StreamedTable(engine, options, "lines, " + text.encoding())
        .named(pieces.stream().map(LinesFormat::rows).toList());
  }

  private static RowStream rows(LineRange piece) {
    return sink -> {
      sink.name(List.of("Column 1"));
      var lines = new LineReader(piece);
      String line = lines.next();
      while (line != null && sink.add(line.isEmpty() ? List.of() : List.of(line))) {
        line = lines.next();
      }
    };
  }
}
