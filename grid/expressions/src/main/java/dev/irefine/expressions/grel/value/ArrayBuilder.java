package dev.irefine.expressions.grel.value;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Collects an array of unknown size, and keeps it and all that it holds within {@link ValueLimits}.
 */
public final class ArrayBuilder {
  private static final int CHARACTERS_PER_ELEMENT =
      ValueLimits.MAX_CHARACTERS / ValueLimits.MAX_ELEMENTS;

  private final List<@Nullable Object> elements = new ArrayList<>();
  private long weight;

  public void add(@Nullable Object element) {
    weigh(element);
    elements.add(element);
  }

  public @Nullable Object[] toArray() {
    return elements.toArray();
  }

  private void weigh(@Nullable Object value) {
    weight += value instanceof String text ? 1 + text.length() / CHARACTERS_PER_ELEMENT : 1;
    ValueLimits.checkArray(weight);
    if (value instanceof Object[] nested) {
      for (Object element : nested) {
        weigh(element);
      }
    }
  }
}
