package dev.irefine.analysis.facet;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.BroadcastVectors;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.vector.DictionaryEntries;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.TextVector;
import dev.irefine.model.vector.Utf8Dictionary;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Numbers the distinct labels of a column version, once. A click on another facet then counts those
 * codes, and hashes no text. Removed rows are included, so it stays valid when rows are removed.
 *
 * <p>As a function, it gives each row's code, and hashes each entry of a dictionary only once.
 *
 * @param size the number of labels, whose codes count from 0. The next code is that of errors
 * @param typed whether some label stands for a number, a date or a boolean
 */
record ChoiceDictionary(BroadcastVectors broadcast, int size, boolean typed)
    implements BlockFunction {
  /** Saves building the hash table again for each block. Tasks share one, and only read it. */
  private static final LoadingCache<TextVector, Utf8Dictionary> TABLES =
      CacheBuilder.newBuilder()
          .weakKeys()
          .softValues()
          .maximumSize(8)
          .build(CacheLoader.from(Utf8Dictionary::of));

  /**
   * Builds the dictionaries that are not cached yet, in one job. A version gets none if it has too
   * many labels or holds arrays, or if it is one block, which is counted faster than a job starts.
   * Nor does it on a cluster, where thousands of tasks might each send the driver every label.
   */
  static void prepare(Engine engine, List<ColumnVersion> versions) {
    List<ColumnVersion> due =
        versions.stream()
            .distinct()
            .filter(version -> version.blocks() > 1 && recall(engine, version).isEmpty())
            .toList();
    if (due.isEmpty() || !engine.settings().isLocal()) {
      return;
    }
    List<DistinctLabels> found = engine.aggregate(new DistinctLabels.Collecting(due.size()), due);
    for (int i = 0; i < due.size(); i++) {
      boolean typed = found.get(i).typed();
      engine.note(
          ChoiceDictionary.class,
          List.of(due.get(i)),
          found
              .get(i)
              .labels()
              .map(all -> new ChoiceDictionary(engine.broadcast(List.of(all)), all.size(), typed)));
    }
  }

  /** The dictionary that {@link #prepare} has built, if any. */
  static Optional<ChoiceDictionary> of(Engine engine, ColumnVersion version) {
    return recall(engine, version).flatMap(known -> known);
  }

  /** By code. Blanks have the empty label. */
  TextVector labels() {
    return (TextVector) broadcast.vectors().get(0);
  }

  /** How many codes there are. */
  int codes() {
    return size + 1;
  }

  /**
   * The codes of the rows that a facet selects in row mode. Empty if they are {@link #typed}, since
   * a facet tells the number 1 from the text "1", and they have one code.
   */
  Optional<BitSet> selectedBy(TextFacet facet) {
    if (typed) {
      return Optional.empty();
    }
    BitSet selected = facet.chooses().rowsOf(labels());
    selected.set(size, facet.selected().contains(SpecialChoice.ERROR));
    if (facet.inverted()) {
      selected.flip(0, codes());
    }
    return Optional.of(selected);
  }

  @Override
  public List<Vector> compute(Block block) {
    return List.of(DictionaryEntries.mapAll(block.input(0), this::encode));
  }

  private Vector encode(Vector entries) {
    TextVector texts = DistinctLabels.labelsOf(entries).orElseThrow();
    Utf8Dictionary table = TABLES.getUnchecked(labels());
    var codes = new long[texts.size()];
    for (int entry = 0; entry < codes.length; entry++) {
      codes[entry] = table.codeOf(texts, entry);
    }
    if (!(entries instanceof TextVector)) {
      Vectors.rowsWhere(entries, CellError.class::isInstance).stream()
          .forEach(entry -> codes[entry] = size);
    }
    return new NumberVector(codes);
  }

  private static Optional<Optional<ChoiceDictionary>> recall(Engine engine, ColumnVersion version) {
    return engine.recall(ChoiceDictionary.class, List.of(version));
  }
}
