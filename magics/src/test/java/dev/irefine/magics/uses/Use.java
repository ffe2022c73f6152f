package dev.irefine.magics.uses;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.magics.syntax.CellParser;
import dev.irefine.magics.syntax.Statement;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * A claim that a magic, or one of its options, has some effect. The files in {@code resources/uses}
 * hold these in paragraphs such as:
 *
 * <pre>
 * %facet city --select Paris
 * %transform city … = 1
 *   → changed 4 cells
 *   --selected --mode records → changed 2 cells
 * </pre>
 *
 * <p>Each {@code %} line starts a cell, and each indented line is a use. Its options stand in for
 * the ellipsis, and the last of them is on trial: the effect must show with it, and not without it.
 * Where there is none, the whole cell is on trial. The cells that end in {@code # again} are one
 * cell, run again. Those that end in {@code # batch} have no id, as under nbconvert. {@link Trials}
 * has the table that they start from, and the parameters.
 *
 * @param cells of which one has the ellipsis
 */
public record Use(List<String> cells, String options, String effect) {
  private static final String SLOT = "…";

  /** Those of a file in {@code resources/uses}. */
  public static List<Use> in(String file) {
    var uses = new ArrayList<Use>();
    for (String paragraph : read(file).split("\n\n", -1)) {
      String code = paragraph.replaceAll("(?m)^(  |# ).*\n?", "");
      List<String> cells = List.of(code.split("\n(?=%)", -1));
      paragraph
          .lines()
          .filter(line -> line.startsWith("  "))
          .map(line -> line.split("→", 2))
          .forEach(parts -> uses.add(new Use(cells, parts[0].strip(), parts[1].strip())));
    }
    return uses;
  }

  /** What is on trial: {@code %transform}, or {@code %transform --mode}. */
  String subject() {
    String cell = cells.stream().filter(one -> one.contains(SLOT)).findFirst().orElseThrow();
    var call = (Statement.Invocation) CellParser.parse(cell).get(0);
    return ("%"
            + call.name()
            + " "
            + StringUtils.substringBefore(options.substring(lastOption()), " "))
        .strip();
  }

  List<String> with() {
    return filled(options);
  }

  List<String> without() {
    return options.isEmpty()
        ? cells.stream().filter(cell -> !cell.contains(SLOT)).toList()
        : filled(options.substring(0, lastOption()).strip());
  }

  private int lastOption() {
    return options.lastIndexOf(" --") + 1;
  }

  private List<String> filled(String text) {
    return cells.stream().map(cell -> cell.replace(SLOT, text)).toList();
  }

  private static String read(String file) {
    try (InputStream text = Use.class.getResourceAsStream("/uses/" + file + ".txt")) {
      return new String(text.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
