package dev.irefine.analysis.facet;

import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.vector.DictionaryEntries;
import dev.irefine.model.vector.TextVector;
import dev.irefine.model.vector.Utf8Dictionary;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.VectorBudget;
import dev.irefine.model.vector.Vectors;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serial;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The distinct labels of some blocks, unless they are too many for the driver. */
final class DistinctLabels implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int MAX_LABELS = 250_000;
  private static final long MAX_BYTES = VectorBudget.VECTOR_BYTES / 4;

  /** Null once a limit is passed. */
  private transient @Nullable Utf8Dictionary known = new Utf8Dictionary();

  private boolean typed;

  /** Empty unless each entry has one label, and that has a form in UTF-8. */
  static Optional<TextVector> labelsOf(Vector entries) {
    if (entries instanceof TextVector texts) {
      return Optional.of(texts);
    } else if (entries.isSpilled()
        || !Vectors.rowsWhere(entries, List.class::isInstance).isEmpty()) {
      return Optional.empty();
    }
    var labels = new String[entries.size()];
    Arrays.setAll(
        labels, i -> entries.get(i) instanceof CellError ? "" : Cells.label(entries.get(i)));
    return Vectors.flat(labels) instanceof TextVector texts ? Optional.of(texts) : Optional.empty();
  }

  /**
   * In the order of their first rows. Empty if they are too many, or if a cell has no one label.
   */
  Optional<TextVector> labels() {
    return Optional.ofNullable(known).map(Utf8Dictionary::toVector);
  }

  /** Whether any cell was other than text, a blank or an error. */
  boolean typed() {
    return typed;
  }

  private void add(Vector entries) {
    add(() -> labelsOf(entries));
    if (known != null && !typed && !(entries instanceof TextVector)) {
      typed = !Vectors.rowsWhere(entries, DistinctLabels::isTyped).isEmpty();
    }
  }

  private static boolean isTyped(@Nullable Object cell) {
    return SpecialChoice.of(cell) == null && !(cell instanceof String);
  }

  private void add(Supplier<Optional<TextVector>> labels) {
    TextVector texts = known == null ? null : labels.get().orElse(null);
    if (known == null || texts == null) {
      known = null;
      return;
    }
    known.addAll(texts);
    known = known.size() > MAX_LABELS || known.bytes() > MAX_BYTES ? null : known;
  }

  @Serial
  private void writeObject(ObjectOutputStream out) throws IOException {
    out.defaultWriteObject();
    out.writeObject(labels().orElse(null));
  }

  @Serial
  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    known = in.readObject() instanceof TextVector labels ? Utf8Dictionary.of(labels) : null;
  }

  /** Collects the labels of each input. */
  record Collecting(int columns) implements Aggregation<List<DistinctLabels>> {
    @Override
    public List<DistinctLabels> empty() {
      return Stream.generate(DistinctLabels::new).limit(columns).toList();
    }

    @Override
    public List<DistinctLabels> add(List<DistinctLabels> found, Block block) {
      for (int i = 0; i < columns; i++) {
        found.get(i).add(DictionaryEntries.of(block.input(i)));
      }
      return found;
    }

    @Override
    public List<DistinctLabels> merge(List<DistinctLabels> earlier, List<DistinctLabels> later) {
      for (int i = 0; i < columns; i++) {
        earlier.get(i).add(later.get(i)::labels);
        earlier.get(i).typed |= later.get(i).typed;
      }
      return earlier;
    }
  }
}
