package dev.irefine.magics.commands.common;

import dev.irefine.grid.cell.Cells;
import dev.irefine.grid.facet.Reading;
import dev.irefine.grid.facet.TypedValues;
import dev.irefine.grid.state.GridState;
import dev.irefine.magics.run.Context;
import dev.irefine.magics.syntax.Word;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Turns the labels that a user typed into the values that have them. */
public final class Labelled {
  private Labelled() {}

  /**
   * The typed values for each word, in order. A label that matches nothing stays, with a warning.
   */
  public static List<Object> values(Context context, Reading reading, List<Word> words) {
    List<String> labels = words.stream().map(Word::text).filter(label -> !label.isEmpty()).toList();
    if (labels.isEmpty()) {
      return List.of();
    }
    GridState grid = context.grid();
    Map<String, List<Object>> found =
        TypedValues.find(
                grid.rows(), reading.values(grid, context.workspace().circumstances()), labels)
            .stream()
            .collect(Collectors.groupingBy(Cells::label));
    var values = new LinkedHashSet<>();
    for (Word word : words) {
      Object value = word.value();
      if (value != null && !word.text().isEmpty()) {
        if (!found.containsKey(word.text())) {
          context.warn("Nothing in " + reading.describe() + " is \"" + word.text() + "\".");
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
