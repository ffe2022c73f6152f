package dev.irefine.magics.syntax;

import dev.irefine.grid.cell.CellJson;
import dev.irefine.grid.cell.Cells;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Spelling;
import dev.irefine.grid.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The line of a magic, split into words.
 *
 * @param expression what follows a lone {@code =}, or null if there is none
 */
public record Line(List<Word> words, @Nullable String expression) {
  private static final Pattern PARAMETER = Pattern.compile("\\$\\{([^}]*)}");
  private static final Pattern OPTION = Pattern.compile("--\\p{L}.*");
  private static final String JSON = "json:";

  /**
   * Splits the text after the name of a magic.
   *
   * @param parameters what {@code ${name}} expands to. The result is always data, never an option.
   */
  public static Line split(String text, Map<String, @Nullable Object> parameters) {
    var words = new ArrayList<Word>();
    for (int at = skipSpaces(text, 0); at < text.length(); at = skipSpaces(text, at)) {
      char first = text.charAt(at);
      int end = endOfWord(text, at);
      String bare = text.substring(at, end);
      if (first == '"' || first == '\'') {
        end = closingQuote(text, at) + 1;
        String content = text.substring(at + 1, end - 1).replace("" + first + first, "" + first);
        words.add(new Word(first == '"' ? expand(content, parameters) : content, false));
      } else if (bare.startsWith(JSON)) {
        Json.Prefix json = Json.parsePrefix(text.substring(at + JSON.length()));
        end = at + JSON.length() + json.length();
        words.add(new Word(CellJson.read(json.value()), false));
      } else if (bare.equals("=")) {
        return new Line(words, text.substring(end).strip());
      } else if (bare.equals("#")) {
        break;
      } else {
        words.add(new Word(expand(bare, parameters), OPTION.matcher(bare).matches()));
      }
      if (end != endOfWord(text, end) || bare.equals(JSON)) {
        throw new Refusal(
            "read " + text.substring(at, endOfWord(text, end)),
            "a quoted or json: value must be the whole argument. Inside quotes, write a quote twice.");
      }
      at = end;
    }
    return new Line(words, null);
  }

  private static int skipSpaces(String text, int from) {
    int at = from;
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
    return at;
  }

  private static int endOfWord(String text, int from) {
    int at = from;
    while (at < text.length() && !Character.isWhitespace(text.charAt(at))) {
      at++;
    }
    return at;
  }

  private static int closingQuote(String text, int opening) {
    char quote = text.charAt(opening);
    int at = text.indexOf(quote, opening + 1);
    while (at >= 0 && at + 1 < text.length() && text.charAt(at + 1) == quote) {
      at = text.indexOf(quote, at + 2);
    }
    if (at < 0) {
      throw new Refusal(
          "read " + text.substring(opening),
          "its quote is never closed. End it with " + quote + ".");
    }
    return at;
  }

  private static String expand(String text, Map<String, @Nullable Object> parameters) {
    return PARAMETER
        .matcher(text)
        .replaceAll(
            reference -> {
              String name = reference.group(1);
              if (!parameters.containsKey(name)) {
                String remedy =
                    "Set it with a line such as "
                        + name
                        + " = \"value\", or keep the text as it is in single quotes.";
                throw new Refusal(
                    "expand " + reference.group(),
                    "there is no such parameter. "
                        + Spelling.suggest(name, parameters.keySet(), remedy));
              }
              return Matcher.quoteReplacement(Cells.label(parameters.get(name)));
            });
  }
}
