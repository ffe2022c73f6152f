package dev.irefine.analysis.fuzzy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.MurmurHash3;

/**
 * An inverted index of up to 65,536 names, which finds the few that are worth comparing with a
 * value. A posting is a term in the high 48 bits of a long, and a row in the low 16. The terms of a
 * name are its trigrams, and hashes of its whole key, alone and with its other fields.
 */
final class TrigramIndex {
  static final int MAX_NAMES = 1 << Character.SIZE;

  private final long[] postings;
  private final Vector norms;
  private final double[] scores;

  /** Reads the two vectors that {@link Builder} makes. The index is for one thread. */
  TrigramIndex(Vector postings, Vector norms) {
    this.postings = NumberVector.longsOf(postings);
    this.norms = norms;
    this.scores = new double[norms.size()];
  }

  /** Receives a row, and its cosine with the value, times a factor that all rows share. */
  interface Receiver {
    void offer(int row, double score);
  }

  /**
   * Visits the rows that share a term with the value. It reads the rarest terms first and stops
   * after {@code budget} postings, so a common word costs no more than a rare one.
   */
  void search(MatchFields value, int budget, Receiver receiver) {
    List<Range> ranges =
        termsOf(value)
            .mapToObj(this::rangeOf)
            .sorted(Comparator.comparingInt(Range::size))
            .toList();
    var touched = new int[budget];
    int rows = 0;
    int left = budget;
    for (Range range : ranges) {
      double weight = squaredWeight(range.size(), scores.length);
      int end = range.start + Math.min(left, range.size());
      for (int posting = range.start; posting < end; posting++) {
        int row = (char) postings[posting];
        if (scores[row] == 0) {
          touched[rows++] = row;
        }
        scores[row] += weight;
      }
      left -= end - range.start;
    }
    for (int i = 0; i < rows; i++) {
      receiver.offer(
          touched[i], scores[touched[i]] / (Double) requireNonNull(norms.get(touched[i])));
      scores[touched[i]] = 0;
    }
  }

  private Range rangeOf(long term) {
    int first = Arrays.binarySearch(postings, term << Character.SIZE);
    int last = Arrays.binarySearch(postings, term << Character.SIZE | Character.MAX_VALUE);
    return new Range(first < 0 ? ~first : first, last < 0 ? ~last : last + 1);
  }

  private static LongStream termsOf(MatchFields fields) {
    String key = fields.name().key();
    LongStream wholes =
        Stream.of(key, key + fields.others())
            .mapToLong(text -> MurmurHash3.hash128x64(text.getBytes(UTF_8))[0] >>> Character.SIZE);
    return LongStream.concat(wholes, Arrays.stream(fields.name().trigrams()));
  }

  private static double squaredWeight(int frequency, int names) {
    return Math.pow(Math.log(1 + (double) names / Math.max(1, frequency)), 2);
  }

  private record Range(int start, int end) {
    int size() {
      return end - start;
    }
  }

  /** Makes the postings, and each name's norm, from the names and their other fields. */
  record Builder() implements BlockFunction {
    @Override
    public int outputs() {
      return 2;
    }

    @Override
    public List<Vector> compute(Block block) {
      int names = block.input(0).size();
      long[] postings =
          IntStream.range(0, names)
              .boxed()
              .flatMapToLong(
                  row ->
                      termsOf(MatchFields.of(block.inputs(), row))
                          .map(term -> term << Character.SIZE | row))
              .sorted()
              .toArray();
      var squares = new double[names];
      for (int start = 0, end = 0; start < postings.length; start = end) {
        while (end < postings.length && (postings[end] ^ postings[start]) >>> Character.SIZE == 0) {
          end++;
        }
        double weight = squaredWeight(end - start, names);
        for (int posting = start; posting < end; posting++) {
          squares[(char) postings[posting]] += weight;
        }
      }
      return List.of(
          new NumberVector(postings),
          Vectors.flat(Arrays.stream(squares).map(Math::sqrt).boxed().toArray()));
    }
  }
}
