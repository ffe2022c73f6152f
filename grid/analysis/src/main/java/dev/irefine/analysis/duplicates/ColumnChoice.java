package dev.irefine.analysis.duplicates;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.rows.ShuffleBlocks;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockQuery;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Offsets;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides from a sample of rows which columns are worth comparing, and how. */
final class ColumnChoice {
  private static final int SAMPLE_ROWS = 2_000;

  /** A column is a part of another that has all its words in this share of the rows. */
  private static final double REPEATED_SHARE = 0.6;

  /** A column that adds to its parts in a smaller share of the rows is not compared. */
  private static final double LEAST_REMAINDER = 0.05;

  private static final int PROSE_WORDS = 3;
  private static final Pattern NUMBERED = Pattern.compile("\\D*(\\d{1,18})");

  private final GridState grid;
  private final List<String> names;

  /** The sampled values of each column. */
  private final Map<String, List<String>> sample = new HashMap<>();

  private ColumnChoice(GridState grid, List<String> names) {
    this.grid = grid;
    this.names = names;
    var inputs = new ArrayList<>(List.of(grid.rows().live()));
    names.forEach(name -> inputs.add(grid.cells(name)));
    List<List<String>> rows =
        grid.engine().query(new EvenSample(grid.rows().offsets()), inputs).stream()
            .flatMap(List::stream)
            .toList();
    for (int i = 0; i < names.size(); i++) {
      int column = i;
      sample.put(names.get(i), rows.stream().map(row -> row.get(column)).toList());
    }
  }

  /** Leaves out serial numbers, and columns that only repeat others. */
  static List<ComparedColumn> of(GridState grid, List<String> names) {
    var choice = new ColumnChoice(grid, names);
    List<String> informative = names.stream().filter(name -> !choice.isSerial(name)).toList();
    return informative.stream()
        .flatMap(name -> choice.compared(name, informative).stream())
        .toList();
  }

  private Optional<ComparedColumn> compared(String name, List<String> others) {
    List<String> parts = others.stream().filter(other -> isPart(other, name)).toList();
    List<String> remainders =
        IntStream.range(0, values(name).size())
            .mapToObj(
                row ->
                    Normalization.withoutParts(
                        Stream.concat(Stream.of(name), parts.stream())
                            .map(column -> values(column).get(row))
                            .toList()))
            .filter(text -> !text.isEmpty())
            .toList();
    if (!parts.isEmpty() && remainders.size() < LEAST_REMAINDER * values(name).size()) {
      return Optional.empty();
    }
    double words =
        remainders.stream().mapToInt(text -> Normalization.words(text).size()).average().orElse(0);
    return Optional.of(new ComparedColumn(name, parts, words >= PROSE_WORDS));
  }

  /**
   * Of two columns that contain each other, the one with fewer words, or else the first, is the
   * part.
   */
  private boolean isPart(String part, String whole) {
    double share = contained(part, whole);
    if (part.equals(whole) || share < REPEATED_SHARE) {
      return false;
    }
    double reverse = contained(whole, part);
    return share > reverse || (share == reverse && names.indexOf(part) < names.indexOf(whole));
  }

  /** Among the rows with both values, the share in which the whole has every word of the part. */
  private double contained(String part, String whole) {
    int both = 0;
    int contained = 0;
    for (int row = 0; row < values(part).size(); row++) {
      String inner = values(part).get(row);
      String outer = values(whole).get(row);
      if (!inner.isEmpty() && !outer.isEmpty()) {
        both++;
        contained += Normalization.withoutParts(List.of(inner, outer)).isEmpty() ? 1 : 0;
      }
    }
    // The added row keeps a chance overlap in a row or two from counting.
    return contained / (both + 2.0);
  }

  /** The first of some columns that numbers the rows. */
  static Optional<String> serial(GridState grid, List<String> names) {
    return names.stream().filter(new ColumnChoice(grid, names)::isSerial).findFirst();
  }

  /**
   * Whether the column numbers the rows: each has its own number, and the numbers rise or have few
   * gaps. Such numbers resemble each other, but say nothing about the rows.
   */
  private boolean isSerial(String name) {
    var numbers = new ArrayList<Long>();
    for (String value : values(name)) {
      Matcher matcher = NUMBERED.matcher(value);
      if (!matcher.matches()) {
        return false;
      }
      numbers.add(Long.parseLong(matcher.group(1)));
    }
    RowSet rows = grid.rows();
    int spacing = Comparators.isInOrder(numbers, Long::compare) ? 100 : 2;
    return numbers.size() > 2
        && Collections.max(numbers) - Collections.min(numbers) < spacing * rows.count()
        && Set.copyOf(numbers).size() == numbers.size()
        && rows.keep(HashJoin.within(rows, List.of(grid.cells(name))).repeats(grid.engine()))
                .count()
            == 0;
  }

  private List<String> values(String name) {
    return requireNonNull(sample.get(name));
  }

  /** Evenly spaced rows. The inputs are the mask of live rows and the columns. */
  private record EvenSample(Offsets offsets) implements BlockQuery<List<List<String>>> {
    @Override
    public List<List<String>> answer(Block block) {
      long stride = 1 + offsets.total() / SAMPLE_ROWS;
      int[] live = BitVector.copyTrueRows(block.input(0)).stream().toArray();
      return IntStream.range(0, live.length)
          .filter(rank -> (offsets.start(block.index()) + rank) % stride == 0)
          .mapToObj(
              rank ->
                  ShuffleBlocks.from(1, block.inputs()).stream()
                      .map(column -> Normalization.fold(column.get(live[rank])))
                      .toList())
          .toList();
    }
  }
}
