package dev.irefine.grid.format.document;

import static java.util.stream.Collectors.joining;

import dev.irefine.grid.cell.Cells;
import dev.irefine.grid.format.Draft;
import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.format.Exported;
import dev.irefine.grid.format.Exporter;
import dev.irefine.grid.format.export.Schema;
import dev.irefine.grid.format.export.TextExport;
import dev.irefine.grid.state.GridState;
import java.io.IOException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table in GitHub's Markdown, which Jupyter renders too. */
public record MarkdownFormat() implements Exporter {
  /**
   * What a renderer would act on or drop. The rest stays as typed, so that the source reads well.
   */
  private static final Pattern ACTIVE =
      Pattern.compile(
          """
          [\\\\`*\\[\\]<>|&~$]                           # markup anywhere, and Jupyter's mathematics
          | (?<![\\p{L}\\p{N}])_ | _(?![\\p{L}\\p{N}])   # emphasis, except within a word
          | :(?=//) | (?<=(?i:www))\\.                   # a bare link
          | \\r\\n | [\\r\\n]
          | \\A[\\s\\p{Z}] | [\\s\\p{Z}]\\z              # trimmed from a cell
          """,
          Pattern.COMMENTS);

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
  public Exported export(GridState grid, Draft draft, ExportOptions options) throws IOException {
    String header =
        line(grid.names().stream().map(MarkdownFormat::cell))
            + line(Schema.of(grid).types().stream().map(type -> type.isNumber() ? "--:" : "---"));
    return new TextExport(
            header,
            (block, caveats) -> block.joined(MarkdownFormat::cell, "| ", " | ", " |\n"),
            "",
            "")
        .write(grid, draft, options);
  }

  private static String line(Stream<String> cells) {
    return cells.collect(joining(" | ", "| ", " |\n"));
  }

  private static String cell(@Nullable Object cell) {
    return ACTIVE
        .matcher(Cells.label(cell))
        .replaceAll(active -> Matcher.quoteReplacement(disarm(active)));
  }

  /** Renderers disagree on a backslash before a bar, so a backslash of the text is a reference. */
  private static String disarm(MatchResult active) {
    char first = active.group().charAt(0);
    if (first == '\r' || first == '\n') {
      return "<br>";
    }
    return "`*[]<>|&~$_:.".indexOf(first) >= 0 ? "\\" + first : "&#" + (int) first + ";";
  }
}
