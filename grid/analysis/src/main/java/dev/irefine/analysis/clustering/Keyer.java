package dev.irefine.analysis.clustering;

import dev.irefine.expressions.keys.Fingerprints;
import dev.irefine.expressions.keys.Phonetic;
import dev.irefine.model.cell.Cells;
import java.io.Serializable;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Reduces a value to a key that its other spellings share. It is part of a cache key, so write it
 * as a record.
 */
public interface Keyer extends Serializable {
  /** The function from value to key, for one thread. */
  UnaryOperator<String> open();

  record Words() implements Keyer {
    @Override
    public UnaryOperator<String> open() {
      return Fingerprints::ofWords;
    }
  }

  record Ngrams(int size) implements Keyer {
    @Override
    public UnaryOperator<String> open() {
      return value -> Fingerprints.ofNgrams(value, size);
    }
  }

  record Sound(Phonetic code) implements Keyer {
    @Override
    public UnaryOperator<String> open() {
      return value -> Cells.label(code.encode(value));
    }
  }

  record Custom(UserFunction function) implements Keyer {
    @Override
    public UnaryOperator<String> open() {
      UnaryOperator<@Nullable Object> key = function.compile();
      return value -> Cells.label(key.apply(value));
    }
  }
}
