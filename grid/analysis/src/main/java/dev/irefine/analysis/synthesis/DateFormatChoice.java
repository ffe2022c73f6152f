package dev.irefine.analysis.synthesis;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.grel.GrelLiterals;
import dev.irefine.expressions.grel.date.DateOrder;
import dev.irefine.expressions.grel.date.DatePattern;
import dev.irefine.expressions.grel.date.FormatConflict;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One way to read a text as a date: a format for each shape that the examples have. Formats for the
 * column's other shapes are added when the formula is made.
 */
final class DateFormatChoice {
  private static final int MAX_READINGS = 4;
  private static final int MAX_FORMATS = 10;

  private final Formula text;
  private final List<InputDateFormat> formats;
  private final Collection<List<InputDateFormat>> otherShapes;
  private final Map<String, Formula> formulas = new HashMap<>();

  private DateFormatChoice(
      Formula text, List<InputDateFormat> formats, Collection<List<InputDateFormat>> otherShapes) {
    this.text = text;
    this.formats = formats;
    this.otherShapes = otherShapes;
  }

  /** The likeliest readings that fit every example. */
  static List<DateFormatChoice> of(Formula text, Specification specification) {
    List<String> examples = specification.texts(text);
    if (examples == null || examples.stream().anyMatch(one -> InputDateFormat.of(one).isEmpty())) {
      return List.of();
    }
    Map<String, List<String>> byShape =
        specification.allRows().stream()
            .map(text::text)
            .filter(Objects::nonNull)
            .collect(groupingBy(InputDateFormat::shape, LinkedHashMap::new, Collectors.toList()));
    var others = new ArrayList<List<InputDateFormat>>();
    List<List<InputDateFormat>> choices = List.of(List.of());
    for (List<String> texts : byShape.values()) {
      List<InputDateFormat> ranked = ranked(texts, examples, text.pool().context());
      if (examples.contains(texts.get(0))) {
        choices = extended(choices, ranked);
      } else {
        others.add(ranked);
      }
    }
    return choices.stream().map(formats -> new DateFormatChoice(text, formats, others)).toList();
  }

  double cost() {
    return text.cost() + cost(formats);
  }

  /** Whether every example has some fields, given as in {@link InputDateFormat#fields}. */
  boolean has(String fields) {
    return formats.stream().allMatch(format -> format.has(fields));
  }

  /** The date, in each row whose text has some fields. It is an error in the others. */
  Formula withFields(String fields) {
    return formulas.computeIfAbsent(fields, this::formula);
  }

  private Formula formula(String fields) {
    var patterns = new LinkedHashSet<String>();
    formats.forEach(format -> patterns.add(format.pattern()));
    boolean dayFirst =
        formats.stream()
            .anyMatch(format -> format.isDayFirst() && !format.pattern().contains("MMM"));
    for (List<InputDateFormat> shape : otherShapes) {
      shape.stream()
          .filter(
              format ->
                  format.cost() < 3 && patterns.size() < MAX_FORMATS && agrees(patterns, format))
          .min(
              comparingDouble(
                  format -> format.cost() - (dayFirst && format.isDayFirst() ? 0.15 : 0)))
          .filter(format -> format.has(fields))
          .ifPresent(format -> patterns.add(format.pattern()));
    }
    return text.then(
        patterns.stream().map(GrelLiterals::string).collect(joining(", ", ".toDate(", ")")),
        0.5 + cost(formats));
  }

  /** The formats of one shape that read its examples. Failing on other rows adds to their cost. */
  private static List<InputDateFormat> ranked(
      List<String> texts, List<String> examples, EvaluationContext context) {
    var ranked = new ArrayList<InputDateFormat>();
    for (InputDateFormat format : InputDateFormat.of(texts.get(0))) {
      List<DatePattern> reader =
          DatePattern.of(List.of(format.pattern()), context::time, /* lenient= */ false);
      List<String> unread =
          texts.stream()
              .filter(one -> reader.isEmpty() || reader.get(0).read(one) == null)
              .toList();
      if (unread.size() < texts.size() && Collections.disjoint(unread, examples)) {
        double penalty = unread.isEmpty() ? 0 : 0.5 + 2.0 * unread.size() / texts.size();
        ranked.add(new InputDateFormat(format.pattern(), format.fields(), format.cost() + penalty));
      }
    }
    return ranked;
  }

  private static List<List<InputDateFormat>> extended(
      List<List<InputDateFormat>> choices, List<InputDateFormat> formats) {
    var longer = new ArrayList<List<InputDateFormat>>();
    for (List<InputDateFormat> choice : choices) {
      for (InputDateFormat format : formats) {
        if (agrees(choice.stream().map(InputDateFormat::pattern).toList(), format)) {
          longer.add(Stream.concat(choice.stream(), Stream.of(format)).toList());
        }
      }
    }
    return longer.stream()
        .sorted(comparingDouble(DateFormatChoice::cost))
        .limit(MAX_READINGS)
        .toList();
  }

  /** Whether a format keeps the order of day and month that like formats have. */
  private static boolean agrees(Collection<String> patterns, InputDateFormat format) {
    List<String> all = Stream.concat(patterns.stream(), Stream.of(format.pattern())).toList();
    return FormatConflict.among(DateOrder.UNKNOWN, all).isEmpty();
  }

  private static double cost(List<InputDateFormat> formats) {
    return formats.stream().mapToDouble(InputDateFormat::cost).average().orElse(0);
  }
}
