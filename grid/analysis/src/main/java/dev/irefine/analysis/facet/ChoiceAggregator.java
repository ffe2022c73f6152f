package dev.irefine.analysis.facet;

import com.google.common.collect.Iterables;
import dev.irefine.analysis.facet.FacetCounts.Choice;
import dev.irefine.engine.index.CellCounts;
import dev.irefine.engine.index.LabelIndex;
import dev.irefine.engine.index.Labels;
import dev.irefine.engine.index.TopK;
import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.vector.DictionaryEntries;
import dev.irefine.model.vector.TextCounts;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.VectorBudget;
import dev.irefine.model.vector.Vectors;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serial;
import java.io.Serializable;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Counts the rows under each label in a hash map, for values that have no {@link ChoiceDictionary}.
 * Past {@link #MAX_HELD} labels, or fewer long ones, it falls back to counting by a shuffle, so
 * that the driver gets only the most frequent.
 */
record ChoiceAggregator() implements FacetAggregator<ChoiceAggregator.State> {
  /** As many as OpenRefine lists by default. */
  static final int MAX_CHOICES = 2000;

  private static final int MAX_HELD = 50_000;
  private static final long MAX_HELD_BYTES = VectorBudget.VECTOR_BYTES / 4;
  private static final Comparator<Choice> MOST_FREQUENT_FIRST =
      (one, other) ->
          one.count() == other.count()
              ? one.label().compareTo(other.label())
              : Long.compare(other.count(), one.count());

  static FacetAggregation<State> of(ColumnVersion values) {
    return new FacetAggregation<>(
        new ChoiceAggregator(),
        List.of(values),
        (state, rows) -> {
          state.flush();
          Top top = state.overflowed ? byShuffle(rows.get(), values) : state.top();
          return new FacetCounts.Choices(top.choices, top.distinct, state.blank, state.error);
        });
  }

  @Override
  public State empty() {
    return new State();
  }

  @Override
  public State add(State state, List<Vector> inputs, BitSet rows) {
    state.add(inputs.get(0), rows);
    return state;
  }

  @Override
  public State merge(State earlier, State later) {
    later.flush();
    earlier.blank += later.blank;
    earlier.error += later.error;
    if (later.overflowed) {
      earlier.overflow();
    }
    later.rowsByLabel.forEach((label, rows) -> earlier.addLabel(label, rows[0]));
    return earlier;
  }

  /** The choices that a facet lists, in their order. */
  static List<Choice> leading(Iterable<Choice> choices) {
    var top = new TopK<>(MAX_CHOICES, MOST_FREQUENT_FIRST);
    choices.forEach(top::offer);
    return top.toList();
  }

  private static Top byShuffle(RowSet rows, ColumnVersion values) {
    return rows.engine()
        .aggregate(new MostFrequent(), LabelIndex.ofCounts(rows, values).versions());
  }

  static final class State implements Serializable {
    private static final long serialVersionUID = 1;

    private transient Map<String, long[]> rowsByLabel = new HashMap<>();

    /** Counts of text that is still UTF-8. {@link #flush} moves them into the other fields. */
    private transient TextCounts pendingText = new TextCounts();

    private transient long heldBytes;
    private boolean overflowed;
    private long blank;
    private long error;

    private void add(Vector cells, BitSet rows) {
      if (!DictionaryEntries.areText(cells)) {
        Vectors.forEachCount(cells, rows, this::add);
      } else if (overflowed) {
        BitSet blanks = Vectors.rowsWhere(cells, Cells::isBlank);
        blanks.and(rows);
        blank += blanks.cardinality();
      } else {
        pendingText.add(cells, rows);
        if (pendingText.size() > MAX_HELD || pendingText.bytes() > MAX_HELD_BYTES) {
          overflow();
        }
      }
    }

    private void flush() {
      TextCounts texts = pendingText;
      pendingText = new TextCounts();
      texts.forEach(
          (label, rows) -> {
            blank += label.isEmpty() ? rows : 0;
            addLabel(label, rows);
          });
    }

    private void add(@Nullable Object value, int rows) {
      if (value instanceof String text && !text.isEmpty()) {
        addLabel(text, rows);
        return;
      }
      for (Object element : Labels.elements(value)) {
        blank += Cells.isBlank(element) ? rows : 0;
        error += element instanceof CellError ? rows : 0;
      }
      if (!overflowed) {
        Labels.forEach(value, label -> addLabel(label, rows));
      }
    }

    private void addLabel(String label, long rows) {
      if (!overflowed) {
        long[] count = rowsByLabel.computeIfAbsent(label, added -> new long[1]);
        heldBytes += count[0] == 0 ? label.length() : 0;
        count[0] += rows;
        if (rowsByLabel.size() > MAX_HELD || heldBytes > MAX_HELD_BYTES) {
          overflow();
        }
      }
    }

    private void overflow() {
      overflowed = true;
      rowsByLabel = Map.of();
    }

    /**
     * Writes the map as two arrays, since Java's serialization spends microseconds on each object.
     */
    @Serial
    private void writeObject(ObjectOutputStream out) throws IOException {
      flush();
      out.defaultWriteObject();
      out.writeObject(Vectors.flat(rowsByLabel.keySet().toArray()));
      out.writeObject(rowsByLabel.values().stream().mapToLong(rows -> rows[0]).toArray());
    }

    @Serial
    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
      in.defaultReadObject();
      var labels = (Vector) in.readObject();
      var rows = (long[]) in.readObject();
      pendingText = new TextCounts();
      rowsByLabel = new HashMap<>(2 * rows.length);
      for (int i = 0; i < rows.length; i++) {
        addLabel(Cells.label(labels.get(i)), rows[i]);
      }
    }

    private Top top() {
      return Top.of(
          rowsByLabel.entrySet().stream()
              .map(count -> new Choice(count.getKey(), count.getValue()[0])));
    }
  }

  private record Top(List<Choice> choices, long distinct) implements Serializable {
    static Top of(Stream<Choice> counts) {
      List<Choice> all = counts.filter(choice -> !choice.label().isEmpty()).toList();
      return new Top(leading(all), all.size());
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
      CellCounts counts = CellCounts.read(bucket.inputs(), 0);
      return merge(
          state,
          Top.of(
              IntStream.range(0, counts.size())
                  .mapToObj(
                      row -> new Choice(Cells.label(counts.cells().get(row)), counts.count(row)))));
    }

    @Override
    public Top merge(Top earlier, Top later) {
      return new Top(
          leading(Iterables.concat(earlier.choices, later.choices)),
          earlier.distinct + later.distinct);
    }
  }
}
