package dev.irefine.grid.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.colloquial.arithcode.ppm.ArithCodeOutputStream;
import com.colloquial.arithcode.ppm.PPMModel;
import dev.irefine.grid.fault.Interruption;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * How much worse two values compress together than each does with itself, in tenths, under
 * prediction by partial matching. No cheap bound is known, so each pair costs two compressions.
 */
record PpmDistance() implements Distance {
  private static final int CONTEXT_BYTES = 8;

  @Override
  public Sieve over(List<String> values, double radius) {
    var doubledSizes = new HashMap<String, Integer>();
    ToIntFunction<String> doubled =
        value -> doubledSizes.computeIfAbsent(value, text -> compressedSize(text + text));
    return (probe, candidates) ->
        candidates.stream()
            .filter(
                i -> {
                  String value = values.get(i);
                  double together = compressedSize(probe + value) + compressedSize(value + probe);
                  return 10
                          * (together / (doubled.applyAsInt(probe) + doubled.applyAsInt(value)) - 1)
                      <= radius;
                });
  }

  private static int compressedSize(String text) {
    Interruption.check();
    var compressed = new ByteArrayOutputStream();
    try (var coder = new ArithCodeOutputStream(compressed, new PPMModel(CONTEXT_BYTES))) {
      coder.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return compressed.size();
  }
}
