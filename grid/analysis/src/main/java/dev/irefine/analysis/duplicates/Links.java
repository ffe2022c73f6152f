package dev.irefine.analysis.duplicates;

import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Builds the three vectors that hold weighted pairs of rows: two indexes and a weight. */
final class Links {
  static final int WIDTH = 3;

  private final LongStream.Builder firsts = LongStream.builder();
  private final LongStream.Builder seconds = LongStream.builder();
  private final LongStream.Builder weights = LongStream.builder();

  void add(long first, long second, double weight) {
    firsts.add(first);
    seconds.add(second);
    weights.add(Double.doubleToLongBits(weight));
  }

  List<Vector> vectors() {
    return Stream.of(firsts, seconds, weights)
        .<Vector>map(column -> new NumberVector(column.build().toArray()))
        .toList();
  }

  static void forEach(List<Vector> vectors, Visitor visitor) {
    long[] firsts = NumberVector.longsOf(vectors.get(0));
    long[] seconds = NumberVector.longsOf(vectors.get(1));
    long[] weights = NumberVector.longsOf(vectors.get(2));
    for (int i = 0; i < firsts.length; i++) {
      visitor.visit(firsts[i], seconds[i], Double.longBitsToDouble(weights[i]));
    }
  }

  @FunctionalInterface
  interface Visitor {
    void visit(long first, long second, double weight);
  }
}
