package dev.irefine.expressions.grel.function;

import static dev.irefine.expressions.grel.function.FunctionBuilder.UNBOUNDED;
import static dev.irefine.expressions.grel.function.FunctionBuilder.function;
import static dev.irefine.expressions.grel.function.ParameterType.ANY;
import static dev.irefine.expressions.grel.function.ParameterType.BOOLEAN;
import static dev.irefine.expressions.grel.function.ParameterType.NEEDLE;
import static dev.irefine.expressions.grel.function.ParameterType.NUMBER;
import static dev.irefine.expressions.grel.function.ParameterType.STRING;
import static dev.irefine.expressions.grel.function.ParameterType.TEXT;

import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import dev.irefine.expressions.grel.value.ArrayBuilder;
import dev.irefine.expressions.grel.value.Regex;
import dev.irefine.expressions.grel.value.Values;
import dev.irefine.model.cell.CellError;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** From a string to an array of its parts. */
final class SplitFunctions {
  /** An option that only {@code true} turns on. */
  private static final ParameterType<Boolean> FLAG =
      ParameterType.of("true or false", Boolean.TRUE::equals).or(false);

  static final List<FunctionDefinition> ALL =
      List.of(
          function(
                  "split(text, separator, keepEmpty?)",
                  "Splits at a string or a regular expression. Empty parts are dropped unless keepEmpty is true.")
              .example("'a,,b'.split(',')", "[\"a\", \"b\"]")
              .as(TEXT, NEEDLE, BOOLEAN.or(false), SplitFunctions::split),
          function(
                  "smartSplit(text, separator?)",
                  "Splits one line of CSV, and keeps quoted parts whole. With no separator, it splits at tabs if there are any, and otherwise at commas.")
              .example("'a,\"b,c\"'.smartSplit()", "[\"a\", \"b,c\"]")
              .needs("a separator that is not empty")
              .untyped(1, 2, SplitFunctions::smartSplit),
          function(
                  "splitByCharType(text)",
                  "Splits wherever the kind of character changes, as from capitals to digits.")
              .example("'AB12c'.splitByCharType()", "[\"AB\", \"12\", \"c\"]")
              .as(TEXT, StringUtils::splitByCharacterType),
          function("splitByLengths(text, length...)", "Cuts parts of these lengths from the start.")
              .example("'20240131'.splitByLengths(4, 2)", "[\"2024\", \"01\"]")
              .untyped(2, UNBOUNDED, SplitFunctions::splitByLengths),
          function(
                  "partition(string, find, omit?)",
                  "Splits at the first occurrence of find. It gives the text before, the occurrence, and the text after. If omit is true, the occurrence is left out.")
              .example("'k=a=b'.partition('=')", "[\"k\", \"=\", \"a=b\"]")
              .nullIfLenient()
              .as(STRING, ANY, FLAG, (text, needle, omit) -> cut(text, first(text, needle), omit)),
          function(
                  "rpartition(string, find, omit?)",
                  "Like partition, but splits at the last occurrence.")
              .example("'a.b.pdf'.rpartition('.', true)", "[\"a.b\", \"pdf\"]")
              .nullIfLenient()
              .as(STRING, ANY, FLAG, (text, needle, omit) -> cut(text, last(text, needle), omit)),
          function(
                  "ngram(string, n)",
                  "Lists every n consecutive words. A string of n words or fewer stays whole.")
              .example("'to be or'.ngram(2)", "[\"to be\", \"be or\"]")
              .needs("a number of words that is not negative")
              .nullIfLenient()
              .as(ANY, NUMBER, SplitFunctions::ngrams));

  private SplitFunctions() {}

  private static Object split(String text, Object separator, boolean keepEmpty) {
    if (separator instanceof String literal && !literal.isEmpty() && !keepEmpty) {
      return nonEmptyParts(text, literal);
    }
    String[] parts =
        separator instanceof Regex regex
            ? regex.split(text)
            : StringUtils.splitByWholeSeparatorPreserveAllTokens(text, (String) separator);
    return keepEmpty ? parts : Arrays.stream(parts).filter(part -> !part.isEmpty()).toArray();
  }

  private static Object nonEmptyParts(String text, String separator) {
    var parts = new Object[2];
    int count = 0;
    for (int start = 0; start < text.length(); ) {
      int found = text.indexOf(separator, start);
      int end = found < 0 ? text.length() : found;
      if (end > start) {
        parts = count < parts.length ? parts : Arrays.copyOf(parts, count * 4);
        parts[count++] = text.substring(start, end);
      }
      start = end + separator.length();
    }
    return count == parts.length ? parts : Arrays.copyOf(parts, count);
  }

  private static @Nullable Object smartSplit(@Nullable Object[] arguments) {
    if (arguments[0] == null) {
      return new CellError("smartSplit needs text, not null");
    }
    String text = Values.text(arguments[0]);
    String usual = text.contains("\t") ? "\t" : ",";
    String separator = arguments.length > 1 ? Values.label(arguments[1]) : usual;
    var settings = new CsvParserSettings();
    settings.getFormat().setDelimiter(separator);
    settings.getFormat().setLineSeparator("\n");
    settings.trimValues(false);
    settings.setCommentProcessingEnabled(false);
    settings.setMaxCharsPerColumn(text.length() + 2);
    settings.setMaxColumns(text.length() + 2);
    settings.setInputBufferSize(text.length() + 2);
    settings.setReadInputOnSeparateThread(false);
    // A parser that is used again carries unread input over from the last row.
    return new CsvParser(settings).parseLine(text);
  }

  private static Object splitByLengths(@Nullable Object[] arguments) {
    if (arguments[0] == null) {
      return new CellError("splitByLengths needs text, not null");
    }
    String text = Values.text(arguments[0]);
    var parts = new Object[arguments.length - 1];
    int start = 0;
    for (int i = 0; i < parts.length; i++) {
      long length = arguments[i + 1] instanceof Number number ? number.longValue() : 0;
      int end = start + (int) Math.min(Math.max(0, length), text.length() - start);
      parts[i] = text.substring(start, end);
      start = end;
    }
    return parts;
  }

  private record Occurrence(int start, int end) {
    static @Nullable Occurrence of(int start, String needle) {
      return start < 0 ? null : new Occurrence(start, start + needle.length());
    }

    static Occurrence of(MatchResult match) {
      return new Occurrence(match.start(), match.end());
    }
  }

  private static @Nullable Occurrence first(String text, Object needle) {
    if (needle instanceof Regex regex) {
      Matcher matcher = regex.matcher(text);
      return matcher.find() ? Occurrence.of(matcher) : null;
    }
    return needle instanceof String literal ? Occurrence.of(text.indexOf(literal), literal) : null;
  }

  private static @Nullable Occurrence last(String text, Object needle) {
    if (needle instanceof Regex regex) {
      return regex
          .matcher(text)
          .results()
          .map(Occurrence::of)
          .reduce((earlier, later) -> later)
          .orElse(null);
    }
    return needle instanceof String literal
        ? Occurrence.of(text.lastIndexOf(literal), literal)
        : null;
  }

  private static Object[] cut(String text, @Nullable Occurrence found, boolean omit) {
    int start = found == null ? text.length() : found.start();
    int end = found == null ? text.length() : found.end();
    return omit
        ? new Object[] {text.substring(0, start), text.substring(end)}
        : new Object[] {text.substring(0, start), text.substring(start, end), text.substring(end)};
  }

  private static @Nullable Object ngrams(Object input, Number size) {
    if (!(input instanceof String text)) {
      return null;
    }
    List<String> words = List.of(StringUtils.split(text));
    int n = size.intValue();
    if (n >= words.size()) {
      return new Object[] {text};
    }
    var grams = new ArrayBuilder();
    for (int i = 0; i + n <= words.size(); i++) {
      grams.add(String.join(" ", words.subList(i, i + n)));
    }
    return grams.toArray();
  }
}
