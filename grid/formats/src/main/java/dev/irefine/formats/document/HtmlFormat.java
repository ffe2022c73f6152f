package dev.irefine.formats.document;

import static java.util.stream.Collectors.joining;

import dev.irefine.engine.state.GridState;
import dev.irefine.formats.export.CellText;
import dev.irefine.formats.export.ColumnType;
import dev.irefine.formats.export.MarkupEscaper;
import dev.irefine.formats.export.TableSchema;
import dev.irefine.formats.export.TextExport;
import dev.irefine.formats.spi.AtomicFile;
import dev.irefine.formats.spi.ExportOptions;
import dev.irefine.formats.spi.ExportResult;
import dev.irefine.formats.spi.Exporter;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Exports a table as an HTML page that runs no script and loads no other resource. */
public record HtmlFormat() implements Exporter {
  private static final String HEAD =
      """
      <!DOCTYPE html>
      <html>
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width">
      <title>%s</title>
      <style>
      :root { color-scheme: light dark; font: 15px system-ui, sans-serif }
      table { border-collapse: collapse }
      th, td { padding: .3em .7em; border-bottom: 1px solid #8884; text-align: left; vertical-align: top; white-space: pre-wrap }
      th { position: sticky; top: 0; background: Canvas }
      .number { text-align: right; font-variant-numeric: tabular-nums }
      </style>
      </head>
      <body>
      <table>
      <thead><tr>%s</tr></thead>
      <tbody>
      """;
  private static final String FOOT = "</tbody>\n</table>\n</body>\n</html>\n";

  @Override
  public String name() {
    return "html";
  }

  @Override
  public List<String> extensions() {
    return List.of("html", "htm");
  }

  @Override
  public boolean writesText() {
    return true;
  }

  @Override
  public ExportResult export(GridState grid, AtomicFile output, ExportOptions options)
      throws IOException {
    TableSchema schema = TableSchema.of(grid);
    String header =
        IntStream.range(0, schema.names().size())
            .mapToObj(i -> heading(schema.names().get(i), schema.types().get(i)))
            .collect(joining());
    return new TextExport(
            HEAD.formatted(text(options.stem()), header),
            (block, exportWarnings) -> block.joined(HtmlFormat::cell, "<tr>", "", "</tr>\n"),
            "",
            FOOT)
        .write(grid, output, options);
  }

  private static String heading(String name, ColumnType type) {
    return (type.isNumber() ? "<th class=\"number\">" : "<th>") + text(name) + "</th>";
  }

  private static String cell(@Nullable Object cell) {
    return (cell instanceof Number ? "<td class=\"number\">" : "<td>")
        + text(CellText.of(cell))
        + "</td>";
  }

  /** Escapes text. NUL becomes U+FFFD, because a browser would drop it silently. */
  private static String text(String text) {
    return MarkupEscaper.escape(text).replace('\0', '\uFFFD');
  }
}
