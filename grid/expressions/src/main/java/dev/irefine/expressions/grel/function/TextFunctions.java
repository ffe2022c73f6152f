package dev.irefine.expressions.grel.function;

import static dev.irefine.expressions.grel.function.FunctionBuilder.function;
import static dev.irefine.expressions.grel.function.ParameterType.ANY;
import static dev.irefine.expressions.grel.function.ParameterType.STRING;
import static dev.irefine.expressions.grel.function.ParameterType.TEXT;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.expressions.grel.value.ValueLimits;
import dev.irefine.expressions.grel.value.Values;
import dev.irefine.model.text.Whitespace;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Case, white space and the ends of strings. */
final class TextFunctions {
  private static final ParameterType<BitSet> CHARACTERS =
      ParameterType.prepared(
          "a string",
          value ->
              value instanceof String text
                  ? text.codePoints().collect(BitSet::new, BitSet::set, BitSet::or)
                  : null);

  static final List<FunctionDefinition> ALL =
      List.of(
          function("trim(string)", "Removes white space, no-break spaces included, from both ends.")
              .example("'  York '.trim()", "York")
              .as(STRING, Whitespace::trim),
          function("strip(string)", "Another name for trim.")
              .example("' York'.strip()", "York")
              .as(STRING, Whitespace::trim),
          function("toUppercase(text)", "The text in capitals.")
              .example("'Straße'.toUppercase()", "STRASSE")
              .as(TEXT, text -> text.toUpperCase(Locale.ROOT)),
          function("toLowercase(text)", "The text in small letters.")
              .example("'IRIS'.toLowercase()", "iris")
              .as(TEXT, text -> text.toLowerCase(Locale.ROOT)),
          function(
                  "toTitlecase(text, delimiters?)",
                  "Gives each word a capital, and makes its other letters small. A word starts after white space or a dot, unless you list other delimiters.")
              .example("'jean-luc SMITH'.toTitlecase(' -')", "Jean-Luc Smith")
              .as(TEXT, CHARACTERS.or(Whitespace.BEFORE_WORD), TextFunctions::titleCase),
          function(
                  "length(input)",
                  "The number of characters in text, elements in an array, or fields in a JSON object. Some characters, such as emoji, count as two.")
              .example("'harbour'.length()", "7")
              .as(ANY, TextFunctions::length),
          function("substring(text, from, to?)", "Another name for slice.")
              .example("'harbour'.substring(1, 4)", "arb")
              .nullIfLenient()
              .withContext(2, 3, Indexing::slicing),
          function("startsWith(string, prefix)", "Whether the string begins with the prefix.")
              .example("'harbour'.startsWith('har')", "true")
              .as(STRING, STRING, String::startsWith),
          function("endsWith(string, suffix)", "Whether the string ends with the suffix.")
              .example("'photo.jpg'.endsWith('.png')", "false")
              .as(STRING, STRING, String::endsWith),
          function("chomp(string, suffix)", "Removes the suffix if the string ends with it.")
              .example("'12%'.chomp('%')", "12")
              .nullIfLenient()
              .as(STRING, STRING, TextFunctions::chomp),
          function("unicode(text)", "Lists the Unicode number of each character.")
              .example("'Az'.unicode()", "[65, 122]")
              .nullIfLenient()
              .as(TEXT, text -> atEachPosition(text, c -> (long) c)),
          function(
                  "unicodeType(text)",
                  "Lists the kind of each character, such as uppercase letter.")
              .example("'a1'.unicodeType()[1]", "decimal digit number")
              .nullIfLenient()
              .as(TEXT, text -> atEachPosition(text, UnicodeCategories::name)));

  private TextFunctions() {}

  private static String titleCase(String text, BitSet delimiters) {
    char[] letters = text.toLowerCase(Locale.ROOT).toCharArray();
    boolean wordStart = true;
    for (int i = 0; i < letters.length; ) {
      int c = Character.codePointAt(letters, i);
      boolean delimiter = delimiters.get(c);
      if (wordStart && !delimiter) {
        Character.toChars(Character.toTitleCase(c), letters, i);
      }
      wordStart = delimiter;
      i += Character.charCount(c);
    }
    return new String(letters);
  }

  private static long length(Object input) {
    if (input instanceof String text) {
      return text.length();
    } else if (input instanceof JsonNode json && json.isContainerNode()) {
      return json.size();
    }
    List<?> elements = Values.list(input);
    return elements == null ? Values.text(input).length() : elements.size();
  }

  private static Object[] atEachPosition(String text, IntFunction<Object> describe) {
    ValueLimits.checkArray(text.length());
    return IntStream.range(0, text.length()).map(text::codePointAt).mapToObj(describe).toArray();
  }

  private static String chomp(String text, String suffix) {
    return text.endsWith(suffix) ? text.substring(0, text.length() - suffix.length()) : text;
  }
}
