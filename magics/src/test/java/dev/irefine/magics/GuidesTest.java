package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the cells of each page in {@code docs/guides}, in order, beside a copy of the sample files.
 * The word that opens a fenced block says what the block holds:
 *
 * <ul>
 *   <li>{@code irefine}: a cell. It must succeed, unless the next block is an {@code error}.
 *   <li>{@code output}: all that the cell above displays. A cell that warns must have one.
 *   <li>{@code error}: the message with which the cell above is refused.
 *   <li>{@code csv NAME}: the text of that file, at this point of the guide.
 *   <li>{@code sh}: a command for a terminal, which is not run.
 * </ul>
 *
 * <p>{@code -Dmanual.write=true} writes the real outputs, errors and files into the pages.
 */
class GuidesTest {
  private static final Path GUIDES = Path.of("../docs/guides");

  private static final Pattern FENCED_BLOCK =
      Pattern.compile("(?ms)^```(\\w*) ?(\\S*)\\n(.*?)^```$");

  /** Long messages are wrapped, so that a reader need not scroll sideways. */
  private static final Pattern LINE_TO_WRAP = Pattern.compile("(?=.{91})(.{1,90}) ");

  @TempDir Path directory;

  static List<Path> guides() throws IOException {
    return files().stream().filter(file -> file.toString().endsWith(".md")).toList();
  }

  @ParameterizedTest
  @MethodSource("guides")
  void showsWhatItsCellsReallyDo(Path guide) throws IOException {
    for (Path file : files()) {
      Files.copy(file, directory.resolve(file.getFileName()));
    }
    String page = Files.readString(guide);
    String actual = withRealResults(page);
    if (Boolean.getBoolean("manual.write")) {
      Files.writeString(guide, actual);
    }
    assertThat(guide).content().isEqualTo(actual);
  }

  private String withRealResults(String page) throws IOException {
    List<Block> blocks = FENCED_BLOCK.matcher(page).results().map(Block::of).toList();
    assertThat(blocks).extracting(Block::kind).contains("irefine");
    var notebook = new Notebook(directory);
    var actual = new StringBuilder();
    String lastResult = "";
    int copied = 0;
    for (int i = 0; i < blocks.size(); i++) {
      Block block = blocks.get(i);
      String nextKind = i + 1 < blocks.size() ? blocks.get(i + 1).kind() : "";
      if (block.kind().equals("irefine")) {
        lastResult = run(notebook, block.text().stripTrailing(), nextKind);
      }
      String text =
          switch (block.kind()) {
            case "irefine", "sh" -> block.text();
            case "output", "error" -> wrap(lastResult);
            case "csv" -> Files.readString(directory.resolve(block.file())).indent(0);
            default -> throw new AssertionError("A block of an unknown kind: " + block);
          };
      actual.append(page, copied, block.start()).append(text);
      copied = block.start() + block.text().length();
    }
    return actual.append(page.substring(copied)).toString();
  }

  private static String run(Notebook notebook, String cell, String nextKind) {
    if (nextKind.equals("error")) {
      return notebook.refusal(cell);
    }
    String output = notebook.run(cell).text();
    if (!nextKind.equals("output")) {
      assertThat(output).as("an output that the guide leaves out").doesNotContain("Warning:");
    }
    return output;
  }

  private static String wrap(String text) {
    return LINE_TO_WRAP.matcher(text.stripTrailing()).replaceAll("$1\n").replaceAll("(?m) +$", "")
        + "\n";
  }

  private static List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(GUIDES)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  /** A fenced block, whose text begins at {@code start} in the page. */
  private record Block(String kind, String file, String text, int start) {
    static Block of(MatchResult match) {
      return new Block(match.group(1), match.group(2), match.group(3), match.start(3));
    }
  }
}
