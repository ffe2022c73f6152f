package dev.irefine.grid.format.lines;

import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.Importer;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.format.SharedOptions;
import dev.irefine.grid.format.Source;
import dev.irefine.grid.format.stream.RowStream;
import dev.irefine.grid.format.stream.StreamedTable;
import dev.irefine.grid.format.text.Stretch;
import dev.irefine.grid.format.text.TextFile;
import dev.irefine.grid.spark.Engine;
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
  public Loaded load(Engine engine, Source source, LoadOptions options) {
    TextFile text = TextFile.require(source, options);
    List<Stretch> pieces = Stretch.of(text).pieces(engine.settings().blockRows());
    return new StreamedTable(engine, options, "lines, " + text.encoding())
        .named(pieces.stream().map(LinesFormat::rows).toList());
  }

  private static RowStream rows(Stretch piece) {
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
