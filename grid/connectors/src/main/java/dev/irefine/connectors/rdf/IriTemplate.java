package dev.irefine.connectors.rdf;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An IRI with names of columns in braces, such as {@code ex:book/{id}}. */
record IriTemplate(String text) {
  private static final Pattern SLOT = Pattern.compile("\\{([^{}]+)}");

  List<String> columns() {
    return SLOT.matcher(text).results().map(slot -> slot.group(1)).toList();
  }

  String rename(Map<String, String> names) {
    return SLOT.matcher(text)
        .replaceAll(
            slot ->
                Matcher.quoteReplacement(
                    "{" + names.getOrDefault(slot.group(1), slot.group(1)) + "}"));
  }

  /**
   * Compiles the template. If it is a single placeholder, the cell is a whole IRI and is not
   * escaped.
   */
  Term compile(Prefixes prefixes, Function<String, TermSource> inputOfColumn) {
    List<TermSource> inputs = columns().stream().map(inputOfColumn).toList();
    if (SLOT.matcher(text).matches()) {
      return new Term.AbsoluteIri(inputs.get(0));
    }
    // Hide the column names, so that a colon in one is not read as the end of a prefix.
    String outline = prefixes.expand(SLOT.matcher(text).replaceAll("{x}"));
    List<String> texts = List.of(SLOT.split(outline, -1));
    Prefixes.checked(texts.get(0), text);
    Prefixes.checked(String.join("x", texts), text);
    return new Term.Template(texts, inputs);
  }
}
