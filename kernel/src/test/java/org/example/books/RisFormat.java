package org.example.books;

import dev.irefine.engine.spark.Engine;
import dev.irefine.formats.lines.LineReader;
import dev.irefine.formats.source.Source;
import dev.irefine.formats.spi.FormatOption;
import dev.irefine.formats.spi.Importer;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.formats.spi.SharedOptions;
import dev.irefine.formats.stream.RowSink;
import dev.irefine.formats.stream.RowStream;
import dev.irefine.formats.stream.StreamedTable;
import dev.irefine.formats.text.LineRange;
import dev.irefine.formats.text.TextFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A format: the RIS files of reference managers, with a row a reference and a column a tag. */
record RisFormat() implements Importer {
  @Override
  public String name() {
    return "ris";
  }

  @Override
  public List<String> extensions() {
    return List.of("ris");
  }

  @Override
  public List<FormatOption> loadOptions() {
    return List.of(SharedOptions.ENCODING);
  }

  @Override
  public LoadResult load(Engine engine, Source source, LoadOptions options) {
    TextFile text = TextFile.require(source, options);
    RowStream references = sink -> read(new LineReader(LineRange.of(text)), sink);
    return new StreamedTable(engine, options, "RIS").named(List.of(references));
  }

  /** Runs in a task. A line is a tag, a dash and a value, and the tag ER ends a reference. */
  private static void read(LineReader lines, RowSink sink) throws IOException {
    Map<String, String> reference = new LinkedHashMap<>();
    for (String line = lines.next(); line != null; line = lines.next()) {
      if (line.startsWith("ER  -")) {
        sink.name(List.copyOf(reference.keySet()));
        if (!sink.add(new ArrayList<>(reference.values()))) {
          return;
        }
        reference.replaceAll((tag, value) -> null);
      } else if (line.matches("\\w\\w  - .*")) {
        reference.merge(
            line.substring(0, 2), line.substring(6), (first, next) -> first + "; " + next);
      } else if (!line.isBlank()) {
        throw new IOException("a line does not start with a tag: " + line);
      }
    }
  }
}
