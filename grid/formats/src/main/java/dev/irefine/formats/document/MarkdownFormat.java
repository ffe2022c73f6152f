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

/** Exports a table in GitHub Flavored Markdown, which Jupyter renders too. */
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
  public ExportResult export(GridState grid, AtomicFile output, ExportOptions options)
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
        .write(grid, output, options);
  }

  private static String line(Stream<String> cells) {
    return cells.collect(joining(" | ", "| ", " |\n"));
  }

  /** Escapes only what a renderer would interpret or drop, so that the Markdown stays readable. */
  private static String cell(@Nullable Object cell) {
    String text = CellText.of(cell).replace("\r\n", "\n");
    var markdown = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      boolean trimmed = (at == 0 || at == text.length() - 1) && Whitespace.is(next);
      if (next == '\n' || next == '\r') {
        markdown.append("<br>");
      } else if (trimmed || next == '\\') {
        // Use a character reference: renderers disagree on a doubled backslash before a bar.
        markdown.append("&#").append((int) next).append(';');
      } else {
        markdown.append(isMarkup(text, at) ? "\\" : "").append(next);
      }
    }
    return markdown.toString();
  }

  /**
   * Whether a character needs escaping. A dollar starts a formula in Jupyter, and the colon of
   * {@code ://} or the dot of {@code www.} would make a link.
   */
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
