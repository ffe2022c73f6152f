package dev.irefine.analysis.clustering;

import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.text.Numbers;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A distance given by the user's expression. Each pair is evaluated once, with the value that sorts
 * first as {@code value1}, so even an asymmetric distance gives the same clusters on every run.
 */
record CustomDistance(UserFunction function) implements Distance {
  @Override
  public RadiusSearch over(List<String> values, double radius) {
    UnaryOperator<@Nullable Object> measure = function.ofPair().compile();
    return (probe, candidates) ->
        candidates.stream()
            .filter(
                i -> {
                  Interruption.check();
                  List<String> pair = Stream.of(probe, values.get(i)).sorted().toList();
                  Number distance =
                      Numbers.parse(Cells.label(measure.apply(pair)), /* lenient= */ true);
                  if (distance != null) {
                    return distance.doubleValue() <= radius;
                  }
                  throw UserFunction.refusal(pair, "gives no number");
                });
  }
}
