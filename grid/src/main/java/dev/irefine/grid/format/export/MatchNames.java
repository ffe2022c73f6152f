package dev.irefine.grid.format.export;

import dev.irefine.grid.cell.Reconciled;
import dev.irefine.grid.recon.Candidate;
import dev.irefine.grid.vector.ConstantVector;
import dev.irefine.grid.vector.DictionaryVector;
import dev.irefine.grid.vector.ObjectVector;
import dev.irefine.grid.vector.Vector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** As in OpenRefine, a matched cell goes out under its entity's name. It keeps its other data. */
public final class MatchNames {
  private MatchNames() {}

  /** Costs nothing for text and numbers, whose vectors cannot hold a reconciled cell. */
  public static Vector apply(Vector cells) {
    if (cells instanceof ConstantVector constant) {
      return new ConstantVector(named(constant.whole()), constant.size());
    } else if (cells instanceof DictionaryVector dictionary) {
      return DictionaryVector.of(apply(dictionary.entries()), dictionary.codes());
    } else if (cells instanceof ObjectVector) {
      var named = new @Nullable Object[cells.size()];
      Arrays.setAll(named, row -> named(cells.whole(row)));
      return new ObjectVector(named);
    }
    return cells;
  }

  private static @Nullable Object named(@Nullable Object whole) {
    Candidate match = whole instanceof Reconciled cell ? cell.recon().match() : null;
    return match == null ? whole : Reconciled.edit(whole, match.name());
  }
}
