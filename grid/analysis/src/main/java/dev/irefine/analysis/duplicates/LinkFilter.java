package dev.irefine.analysis.duplicates;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.model.vector.Vector;
import java.util.HashMap;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/**
 * Keeps the {@link Links} that reach a threshold, once each, and the best link of each row. Adds
 * those that verdicts force.
 */
record LinkFilter(double threshold, List<RowPair> forced) implements BlockFunction {
  @Override
  public int outputs() {
    return Links.WIDTH;
  }

  @Override
  public List<Vector> compute(Block block) {
    var kept = new Links();
    var best = new HashMap<Long, RowPair>();
    Links.forEach(
        block.inputs(),
        (row, other, weight) -> {
          if (weight >= threshold && row < other) {
            kept.add(row, other, weight);
          }
          best.merge(
              row, new RowPair(row, other, weight), BinaryOperator.minBy(RowPair.STRONGEST_FIRST));
        });
    Stream.concat(
            best.values().stream().filter(link -> link.weight() < threshold),
            block.index() == 0 ? forced.stream() : Stream.empty())
        .forEach(link -> kept.add(link.first(), link.second(), link.weight()));
    return kept.vectors();
  }
}
