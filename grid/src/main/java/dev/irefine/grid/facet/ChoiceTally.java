package dev.irefine.grid.facet;

import dev.irefine.grid.cell.CellError;
import dev.irefine.grid.cell.Cells;
import dev.irefine.grid.facet.Counts.Choice;
import dev.irefine.grid.index.LabelIndex;
import dev.irefine.grid.index.Labels;
import dev.irefine.grid.spark.Aggregation;
import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.RowSet;
import dev.irefine.grid.vector.Vector;
import dev.irefine.grid.vector.Vectors;
import java.io.Serializable;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Counts the rows under each label. Past {@link #MAX_HELD} labels it gives up, and they are counted
 * by a shuffle instead, so that the driver gets only the most frequent.
 */
record ChoiceTally() implements Tally<ChoiceTally.State> {
  /** As many as OpenRefine lists by default. */
  static final int MAX_CHOICES = 2000;

  private static final int MAX_HELD = 50_000;
  private static final Comparator<Choice> MOST_FREQUENT_FIRST =
      Comparator.comparingLong(Choice::count).reversed().thenComparing(Choice::label);

  static Count<State> of(Version values) {
    return new Count<>(
        new ChoiceTally(),
        List.of(values),
        (state, rows) -> {
          Top top = state.overflowed ? byShuffle(rows.get(), values) : state.top();
          return new Counts.Choices(top.choices, top.distinct, state.blank, state.error);
        });
  }

  @Override
  public State empty() {
    return new State();
  }

  @Override
  public State add(State state, List<Vector> inputs, BitSet rows) {
    Vectors.forEachCount(inputs.get(0), rows, state::add);
    return state;
  }

  @Override
  public State merge(State earlier, State later) {
    earlier.blank += later.blank;
    earlier.error += later.error;
    earlier.overflowed |= later.overflowed;
    later.rowsByLabel.forEach(earlier::addLabel);
    return earlier;
  }

  private static Top byShuffle(RowSet rows, Version values) {
    return rows.engine()
        .aggregate(new MostFrequent(), LabelIndex.ofCounts(rows, values).versions());
  }

  static final class State implements Serializable {
    private static final long serialVersionUID = 1;

    private final Map<String, Long> rowsByLabel = new HashMap<>();
    private boolean overflowed;
    private long blank;
    private long error;

    private void add(@Nullable Object value, int rows) {
      for (Object element : Labels.elements(value)) {
        blank += Cells.isBlank(element) ? rows : 0;
        error += element instanceof CellError ? rows : 0;
      }
      if (!overflowed) {
        Labels.forEach(value, label -> addLabel(label, rows));
      }
    }

    private void addLabel(String label, long rows) {
      rowsByLabel.merge(label, rows, Long::sum);
      if (overflowed || rowsByLabel.size() > MAX_HELD) {
        overflowed = true;
        rowsByLabel.clear();
      }
    }

    private Top top() {
      return Top.of(
          rowsByLabel.entrySet().stream()
              .map(count -> new Choice(count.getKey(), count.getValue())));
    }
  }

  private record Top(List<Choice> choices, long distinct) implements Serializable {
    static Top of(Stream<Choice> counts) {
      List<Choice> all = counts.filter(choice -> !choice.label().isEmpty()).toList();
      return new Top(leading(all.stream()), all.size());
    }

    static List<Choice> leading(Stream<Choice> choices) {
      return choices.sorted(MOST_FREQUENT_FIRST).limit(MAX_CHOICES).toList();
    }
  }

  /** Buckets share no label, so the most frequent of all are among the most frequent of each. */
  private record MostFrequent() implements Aggregation<Top> {
    @Override
    public Top empty() {
      return new Top(List.of(), 0);
    }

    @Override
    public Top add(Top state, Block bucket) {
      return merge(
          state,
          Top.of(
              LabelIndex.entries(bucket.inputs())
                  .map(entry -> new Choice(entry.label(), entry.number()))));
    }

    @Override
    public Top merge(Top earlier, Top later) {
      return new Top(
          Top.leading(Stream.concat(earlier.choices.stream(), later.choices.stream())),
          earlier.distinct + later.distinct);
    }
  }
}
