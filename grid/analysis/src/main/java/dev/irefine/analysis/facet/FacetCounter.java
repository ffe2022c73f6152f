package dev.irefine.analysis.facet;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.EvaluationContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Counts the facets of a selection. Counts are cached by the versions that they read, so a facet is
 * counted again only when its values or the other facets' selections have changed.
 */
public final class FacetCounter {
  private final List<Facet> facets;
  private final List<FacetValues> values;
  private final RowSample whole;
  private final RowSet selected;

  /** The rows that each selecting facet selects, by its position. */
  private final Map<Integer, ColumnVersion> masks = new TreeMap<>();

  private final List<FacetQuery<?>> queries = new ArrayList<>();

  private FacetCounter(
      GridState grid,
      Selection selection,
      List<Long> samples,
      EvaluationContext evaluationContext) {
    facets = selection.facets();
    values =
        facets.stream()
            .map(facet -> FacetValues.of(facet, grid, selection.mode(), evaluationContext))
            .toList();
    whole = RowSample.of(grid.rows(), 0);
    selected = selection.rows(grid, evaluationContext);
    ChoiceDictionary.prepare(
        grid.engine(),
        IntStream.range(0, facets.size())
            .filter(i -> facets.get(i) instanceof TextFacet && samples.get(i) == 0)
            .mapToObj(i -> values.get(i).first())
            .toList());
    for (int i = 0; i < facets.size(); i++) {
      if (facets.get(i).selects()) {
        masks.put(i, values.get(i).selectedBy(facets.get(i)));
      }
    }
    for (int i = 0; i < facets.size(); i++) {
      var others = new TreeMap<>(masks);
      others.remove(i);
      RowSample sample = RowSample.of(grid.rows(), samples.get(i));
      queries.add(
          new FacetQuery<>(
              facets.get(i).count(values.get(i)), sample, List.copyOf(others.values())));
    }
  }

  /**
   * A result for each facet, in order.
   *
   * @param samples for each facet, about how many rows to count, or 0 for all
   */
  public static List<FacetResult> count(
      GridState grid,
      Selection selection,
      List<Long> samples,
      EvaluationContext evaluationContext) {
    return new FacetCounter(grid, selection, samples, evaluationContext).results();
  }

  private List<FacetResult> results() {
    List<FacetQuery<?>> due = queries.stream().filter(query -> query.recall().isEmpty()).toList();
    Map<FacetQuery<?>, FacetCounts> counted =
        jointCounts(due).map(joint -> addUp(joint, due)).orElseGet(() -> scan(due));
    var results = new ArrayList<FacetResult>();
    for (int i = 0; i < facets.size(); i++) {
      FacetQuery<?> query = queries.get(i);
      FacetCounts fresh = counted.get(query);
      FacetCounts counts = fresh != null ? fresh : query.recall().orElseThrow();
      results.add(
          new FacetResult(
              facets.get(i), counts, fresh != null, query.sample().scale(), query.reads()));
    }
    return results;
  }

  private Optional<JointCounts> jointCounts(List<FacetQuery<?>> due) {
    if ((due.isEmpty() && selected.isCounted())
        || !queries.stream().allMatch(query -> query.sample().equals(whole))) {
      return Optional.empty();
    }
    // A click changes the counts of every facet but its own.
    return masks.keySet().stream()
        .min(Comparator.comparing(facet -> due.contains(queries.get(facet))))
        .flatMap(clicked -> JointCounts.of(facets, values, masks, clicked));
  }

  private Map<FacetQuery<?>, FacetCounts> addUp(JointCounts joint, List<FacetQuery<?>> due) {
    selected.noteCounts(joint.selectedRows());
    var counted = new HashMap<FacetQuery<?>, FacetCounts>();
    for (FacetQuery<?> query : due) {
      counted.put(query, query.remember(() -> joint.countsOf(queries.indexOf(query))));
    }
    return counted;
  }

  /** Runs one job for each sample. The job that reads every row counts the selected ones too. */
  private Map<FacetQuery<?>, FacetCounts> scan(List<FacetQuery<?>> due) {
    var wanted = new ArrayList<>(due);
    if (!masks.isEmpty() && due.stream().anyMatch(query -> query.sample().equals(whole))) {
      wanted.add(
          new FacetQuery<>(
              SelectedRowsAggregator.of(selected), whole, List.copyOf(masks.values())));
    }
    var counted = new HashMap<FacetQuery<?>, FacetCounts>();
    wanted.stream()
        .collect(Collectors.groupingBy(FacetQuery::sample))
        .forEach((sample, together) -> counted.putAll(SharedPass.run(sample, together)));
    return counted;
  }
}
