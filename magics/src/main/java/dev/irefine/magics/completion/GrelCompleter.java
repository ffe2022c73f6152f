package dev.irefine.magics.completion;

import dev.irefine.expressions.grel.GrelLiterals;
import dev.irefine.expressions.grel.GrelReference;
import dev.irefine.magics.completion.Completions.Match;
import dev.irefine.workflow.project.Workspace;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Completes the name at the end of an unfinished GREL expression. */
final class GrelCompleter {
  private static final Pattern NAME_END =
      Pattern.compile("(?<![\\p{L}\\p{N}_])[\\p{L}\\p{N}_]*+\\z");

  private static final Pattern STRING =
      Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'");
  private static final Pattern SUBSCRIPT =
      Pattern.compile("\\bcells\\[(?<quote>[\"']?)(?<prefix>[^\"'\\]]*)\\z");
  private static final Map<String, List<String>> FIELDS =
      Map.of(
          "cell.", List.of("value", "recon", "errorMessage"),
          "row.", List.of("index", "cells", "columnNames", "starred", "flagged", "record"),
          "record.", List.of("index", "cells", "fromRowIndex", "toRowIndex", "rowCount"));

  private GrelCompleter() {}

  static Completions complete(String before, String code, int cursor, Workspace workspace) {
    List<String> columns =
        workspace.currentProject().map(project -> project.grid().names()).orElse(List.of());
    Matcher subscript = SUBSCRIPT.matcher(before);
    if (subscript.find()) {
      String quote = subscript.group("quote");
      int start = cursor - subscript.group("prefix").length() - quote.length();
      int end = cursor + (code.startsWith(quote, cursor) ? quote.length() : 0);
      return Completions.of(
          Match.all("column", columns),
          subscript.group("prefix"),
          GrelLiterals::string,
          start,
          end);
    }
    String bare = withoutStrings(before);
    if (bare.contains("\"") || bare.contains("'")) {
      return Completions.none(cursor);
    }
    String prefix = nameAtEnd(bare);
    String owner = bare.substring(0, bare.length() - prefix.length());
    return Completions.of(
        after(owner, columns, workspace), prefix, name -> name, cursor - prefix.length(), cursor);
  }

  static Stream<Match> names() {
    return GrelReference.entries().stream()
        .sorted(Comparator.comparing(GrelReference.Entry::name))
        .map(
            entry ->
                new Match(entry.name(), entry.signature().contains("(") ? "function" : "variable"));
  }

  /** The name of the innermost function call that is still open, or the empty string. */
  static String openCall(String before) {
    String bare = withoutStrings(before);
    int depth = 0;
    for (int at = bare.length() - 1; at >= 0; at--) {
      depth += bare.charAt(at) == ')' ? 1 : bare.charAt(at) == '(' ? -1 : 0;
      if (depth < 0) {
        return nameAtEnd(bare.substring(0, at));
      }
    }
    return "";
  }

  static String nameAtEnd(String text) {
    Matcher name = NAME_END.matcher(text);
    return name.find() ? name.group() : "";
  }

  private static Stream<Match> after(String owner, List<String> columns, Workspace workspace) {
    if (!owner.endsWith(".")) {
      return names();
    }
    String receiver = owner.substring(0, owner.length() - 1);
    String last = nameAtEnd(receiver) + ".";
    if (last.equals("cells.")) {
      return Match.all(
          "column", columns.stream().filter(column -> nameAtEnd(column).equals(column)).toList());
    } else if (last.equals("params.")) {
      return Match.all("parameter", new TreeSet<>(workspace.parameters().keySet()));
    }
    boolean isCell = receiver.matches("(?s).*\\bcells(\\.[\\p{L}\\p{N}_]+|\\[s])");
    List<String> fields = FIELDS.get(isCell ? "cell." : last);
    return fields != null
        ? Match.all("field", fields)
        : names().filter(match -> match.type().equals("function"));
  }

  /** Replaces each string literal with {@code s}, so that its brackets and dots are not misread. */
  static String withoutStrings(String text) {
    return STRING.matcher(text).replaceAll("s");
  }
}
