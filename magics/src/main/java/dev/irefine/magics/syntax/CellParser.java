package dev.irefine.magics.syntax;

import dev.irefine.model.error.Refusal;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Splits a cell into statements: one cell magic, or line magics and parameters, or else GREL. */
public final class CellParser {
  private static final Pattern MAGIC = Pattern.compile("(%%?)(\\S*)(.*)", Pattern.DOTALL);
  private static final Pattern ASSIGNMENT =
      Pattern.compile("([\\p{L}_][\\p{L}\\p{N}_]*)\\s*=(?!=)(.*)", Pattern.DOTALL);

  /** A long value that papermill has wrapped in parentheses, as it does if Black is installed. */
  private static final Pattern WRAPPED = Pattern.compile("(?m)^(\\S+ = )\\(\\n(.*)\\n\\)$");

  private static final String PAPERMILL_HEADING = "# Parameters\n";

  private CellParser() {}

  public static List<Statement> parse(String cell) {
    List<String> lines = Arrays.asList(cell.split("\r?\n", -1));
    int first = 0;
    while (first < lines.size() && isIgnored(lines.get(first))) {
      first++;
    }
    if (first == lines.size()) {
      return List.of();
    }
    String opening = lines.get(first).strip();
    Matcher magic = MAGIC.matcher(opening);
    if (magic.matches() && magic.group(1).equals("%%")) {
      String body = String.join("\n", lines.subList(first + 1, lines.size()));
      return List.of(new Statement.Invocation(magic.group(2), magic.group(3), body));
    }
    if (!magic.matches() && !ASSIGNMENT.matcher(opening).matches()) {
      return List.of(
          new Statement.BareExpression(String.join("\n", lines.subList(first, lines.size()))));
    }
    String[] unwrapped = unwrap(cell);
    boolean injected = isInjected(cell);
    return statementLines(unwrapped)
        .mapToObj(index -> statement(unwrapped[index].strip(), index + 1, injected))
        .toList();
  }

  /** The line, from 1, on which one of a cell's statements starts. */
  public static int lineOf(String cell, int statement) {
    return statementLines(unwrap(cell)).skip(statement).findFirst().orElseThrow() + 1;
  }

  /**
   * The cell's lines, with each wrapped value joined up. Blank lines keep the numbering the same.
   */
  private static String[] unwrap(String cell) {
    return WRAPPED.matcher(cell.replace("\r\n", "\n")).replaceAll("$1$2\n\n").split("\n", -1);
  }

  private static IntStream statementLines(String[] lines) {
    return IntStream.range(0, lines.length).filter(index -> !isIgnored(lines[index]));
  }

  /** Jupyter does not send a cell's tags, so papermill's cell is known by its exact form. */
  private static boolean isInjected(String cell) {
    return cell.startsWith(PAPERMILL_HEADING)
        && cell.endsWith("\n")
        && WRAPPED
            .matcher(cell)
            .replaceAll("$1$2")
            .lines()
            .skip(1)
            .allMatch(ASSIGNMENT.asMatchPredicate());
  }

  static boolean isIgnored(String line) {
    return line.isBlank() || line.stripLeading().startsWith("#");
  }

  private static Statement statement(String line, int number, boolean injected) {
    Matcher magic = MAGIC.matcher(line);
    Matcher assignment = ASSIGNMENT.matcher(line);
    if (line.startsWith("%%")) {
      throw new Refusal(
          "read line " + number, "a %% magic must start its cell. Move it to a cell of its own.");
    } else if (magic.matches()) {
      return new Statement.Invocation(magic.group(2), magic.group(3), null);
    }
    ForeignCode.refuse(line);
    if (assignment.matches()) {
      return new Statement.Assignment(
          assignment.group(1),
          PythonLiteral.parse(assignment.group(1), assignment.group(2)),
          injected);
    } else if (line.matches("--\\p{L}.*")) {
      throw new Refusal(
          "read line " + number,
          "an option goes on the same line as its magic, before any =. Move it there.");
    }
    ForeignCode.refuseFileName(line);
    throw new Refusal(
        "read line " + number,
        "it is neither a magic nor a parameter. For an expression of several lines, start the cell with %% instead of %.");
  }
}
