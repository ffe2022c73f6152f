package dev.irefine.analysis.facet;

import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.TaskGranularity;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The counts of all facets under every choice of one of them, which is called <em>active</em>. One
 * job finds them. People go on to click other choices of that facet, and each such click then only
 * adds up cached counts, however large the table is.
 *
 * @param dictionaries one for each facet
 * @param chosen the codes that the active facet selects
 * @param tables one for each facet, of the active choices against its codes. The active facet's own
 *     is against the blocks
 */
record JointCounts(
    List<ChoiceDictionary> dictionaries, int active, BitSet chosen, List<ContingencyTable> tables) {
  /** For all the tables together, which each task sends to the driver. */
  private static final int MAX_CELLS = 1 << 17;

  /**
   * Empty unless every facet has a {@link ChoiceDictionary}, the tables are small, and a row's code
   * tells whether the active facet selects it. In a record it does not.
   *
   * @param values those of each facet
   * @param masks the rows that each selecting facet selects, by its position
   */
  static Optional<JointCounts> of(
      List<Facet> facets, List<FacetValues> values, Map<Integer, ColumnVersion> masks, int active) {
    if (values.get(active).mode() == Mode.RECORDS
        || !facets.stream().allMatch(TextFacet.class::isInstance)) {
      return Optional.empty();
    }
    RowSet rows = values.get(active).grid().rows();
    Engine engine = rows.engine();
    var dictionaries = new ArrayList<ChoiceDictionary>();
    var inputs = new ArrayList<ColumnVersion>();
    for (int i = 0; i < facets.size(); i++) {
      ColumnVersion cells = values.get(i).first();
      Optional<ChoiceDictionary> dictionary = ChoiceDictionary.of(engine, cells);
      if (dictionary.isEmpty()) {
        return Optional.empty();
      }
      dictionaries.add(dictionary.get());
      inputs.addAll(engine.derive(dictionary.get(), List.of(cells)));
    }
    var filters = new TreeMap<>(masks);
    filters.remove(active);
    inputs.add(rows.live());
    inputs.addAll(filters.values());
    var counting =
        new Counting(
            dictionaries.stream().map(ChoiceDictionary::codes).toList(),
            active,
            List.copyOf(filters.keySet()),
            rows.live().blocks());
    if (counting.cells() > MAX_CELLS) {
      return Optional.empty();
    }
    return dictionaries
        .get(active)
        .selectedBy((TextFacet) facets.get(active))
        .map(chosen -> new JointCounts(dictionaries, active, chosen, counting.run(engine, inputs)));
  }

  /** The counts of the facet at a position. */
  FacetCounts countsOf(int facet) {
    ContingencyTable table = tables.get(facet);
    return CodeAggregator.choices(
        dictionaries.get(facet).labels(),
        facet == active ? table.byChoice() : table.byCode(chosen));
  }

  /** For each block, the rows that all the facets select. */
  List<Integer> selectedRows() {
    return LongStream.of(tables.get(active).byCode(chosen)).mapToObj(Math::toIntExact).toList();
  }

  /**
   * Its inputs are each facet's codes, the live rows, and the masks of {@code filtering}.
   *
   * @param codes how many each facet has
   * @param filtering the other facets that select
   */
  private record Counting(List<Integer> codes, int active, List<Integer> filtering, int blocks)
      implements Aggregation<List<ContingencyTable>> {
    List<ContingencyTable> run(Engine engine, List<ColumnVersion> inputs) {
      List<Integer> all = IntStream.range(0, blocks).boxed().toList();
      return engine.remember(
          this, inputs, () -> engine.aggregate(this, inputs, all, TaskGranularity.COARSE));
    }

    long cells() {
      return codes.get(active) * IntStream.range(0, codes.size()).mapToLong(this::width).sum();
    }

    @Override
    public List<ContingencyTable> empty() {
      return IntStream.range(0, codes.size())
          .mapToObj(facet -> new ContingencyTable(codes.get(active), width(facet)))
          .toList();
    }

    @Override
    public List<ContingencyTable> add(List<ContingencyTable> tables, Block block) {
      Vector choices = block.input(active);
      for (int facet = 0; facet < codes.size(); facet++) {
        BitSet rows = rowsCountedBy(facet, block);
        if (facet == active) {
          tables.get(facet).add(choices, block.index(), rows);
        } else {
          tables.get(facet).add(choices, block.input(facet), rows);
        }
      }
      return tables;
    }

    @Override
    public List<ContingencyTable> merge(
        List<ContingencyTable> earlier, List<ContingencyTable> later) {
      for (int facet = 0; facet < codes.size(); facet++) {
        earlier.get(facet).addAll(later.get(facet));
      }
      return earlier;
    }

    private int width(int facet) {
      return facet == active ? blocks : codes.get(facet);
    }

    /** A facet's own selection does not narrow its counts. */
    private BitSet rowsCountedBy(int facet, Block block) {
      int live = codes.size();
      BitSet rows = BitVector.copyTrueRows(block.input(live));
      for (int i = 0; i < filtering.size(); i++) {
        if (filtering.get(i) != facet) {
          rows.and(BitVector.copyTrueRows(block.input(live + 1 + i)));
        }
      }
      return rows;
    }
  }
}
