package dev.irefine.magics.commands.common;

import dev.irefine.analysis.facet.LabelResolver;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Word;
import dev.irefine.model.cell.Cells;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Finds the cell values that typed labels stand for: the label "1" may be a number or a text. */
public final class LabelLookup {
  private LabelLookup() {}

  /**
   * The typed values for each word, in order. A label that matches nothing stays, with a warning.
   */
  public static List<Object> values(
      MagicContext context, ColumnExpression input, List<Word> words) {
    return values(context, input, words, context::warn);
  }

  /** Notes each label that matches nothing. Unlike a warning, a note passes {@code %strict}. */
  public static void noteUnmatched(MagicContext context, ColumnExpression input, List<Word> words) {
    values(context, input, words, context.output()::note);
  }

  private static List<Object> values(
      MagicContext context,
      ColumnExpression input,
      List<Word> words,
      Consumer<String> onUnmatched) {
    List<String> labels = words.stream().map(Word::text).filter(label -> !label.isEmpty()).toList();
    if (labels.isEmpty()) {
      return List.of();
    }
    GridState grid = context.grid();
    Map<String, List<Object>> found =
        LabelResolver.find(
                grid.rows(), input.values(grid, context.workspace().evaluationContext()), labels)
            .stream()
            .collect(Collectors.groupingBy(Cells::label));
    var values = new LinkedHashSet<>();
    for (Word word : words) {
      Object value = word.value();
      if (value != null && !word.text().isEmpty()) {
        if (!found.containsKey(word.text())) {
          onUnmatched.accept("Nothing in " + input.describe() + " is \"" + word.text() + "\".");
        }
        values.addAll(
            value instanceof String
                ? found.getOrDefault(word.text(), List.of(value))
                : List.of(value));
      }
    }
    return List.copyOf(values);
  }
}
