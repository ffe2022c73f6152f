package dev.irefine.formats.document;

import static java.util.stream.Collectors.joining;

import dev.irefine.engine.state.GridState;
import dev.irefine.formats.export.CellText;
import dev.irefine.formats.export.TableSchema;
import dev.irefine.formats.export.TextExport;
import dev.irefine.formats.spi.AtomicFile;
import dev.irefine.formats.spi.ExportOptions;
import dev.irefine.formats.spi.ExportResult;
import dev.irefine.formats.spi.Exporter;
import dev.irefine.model.text.Whitespace;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table in GitHub's Markdown, which Jupyter renders too. */
public record MarkdownFormat() implements Exporter {
  @Override
  public String name() {
    return "markdown";
  }

  @Override
  public List<String> extensions() {
    return List.of("md", "markdown");
  }

  @Override
  public boolean writesText() {
    return true;
  }

  @Override
  public ExportResult export(GridState grid, AtomicFile draft, ExportOptions options)
      throws IOException {
    String header =
        line(grid.names().stream().map(MarkdownFormat::cell))
            + line(
                TableSchema.of(grid).types().stream().map(type -> type.isNumber() ? "--:" : "---"));
    return new TextExport(
            header,
            (block, exportWarnings) -> block.joined(MarkdownFormat::cell, "| ", " | ", " |\n"),
            "",
            "")
        .write(grid, draft, options);
  }

  private static String line(Stream<String> cells) {
    return cells.collect(joining(" | ", "| ", " |\n"));
  }

  /** Escapes only what a renderer would act on or drop, so that the source reads well too. */
  private static String cell(@Nullable Object cell) {
    String text = CellText.of(cell).replace("\r\n", "\n");
    var markdown = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      boolean trimmed = (at == 0 || at == text.length() - 1) && Whitespace.is(next);
      if (next == '\n' || next == '\r') {
        markdown.append("<br>");
      } else if (trimmed || next == '\\') {
        // A doubled backslash would not do, since renderers disagree on one before a bar.
        markdown.append("&#").append((int) next).append(';');
      } else {
        markdown.append(isMarkup(text, at) ? "\\" : "").append(next);
      }
    }
    return markdown.toString();
  }

  /** A dollar starts mathematics in Jupyter, and a colon or a point can make a bare link. */
  private static boolean isMarkup(String text, int at) {
    return switch (text.charAt(at)) {
      case '`', '*', '[', ']', '<', '>', '|', '&', '~', '$' -> true;
      case '_' -> !isInWord(text, at - 1) || !isInWord(text, at + 1);
      case ':' -> text.startsWith("//", at + 1);
      case '.' -> text.regionMatches(/* ignoreCase= */ true, at - 3, "www", 0, 3);
      default -> false;
    };
  }

  private static boolean isInWord(String text, int at) {
    return at >= 0 && at < text.length() && Character.isLetterOrDigit(text.charAt(at));
  }
}
