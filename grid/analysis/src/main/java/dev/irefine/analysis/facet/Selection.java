package dev.irefine.analysis.facet;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.json.JsonFields;
import java.util.List;
import java.util.Map;

/** Some facets and a mode: OpenRefine's {@code engineConfig}. A row must pass every facet. */
public record Selection(List<Facet> facets, Mode mode) {
  public static final Selection ALL = new Selection(List.of(), Mode.ROWS);

  public Selection {
    facets = List.copyOf(facets);
  }

  public static Selection read(JsonFields json) {
    return new Selection(
        json.objects("facets").stream().map(Facet::read).map(Facet::strict).toList(),
        json.choice("mode", List.of(Mode.values()), Mode::json, Mode.ROWS));
  }

  /** The selection of an operation's JSON, which may have none. */
  public static Selection of(JsonFields operation) {
    return operation.hasUnlessMisspelt("engineConfig")
        ? read(operation.fields("engineConfig"))
        : ALL;
  }

  public ObjectNode toJson() {
    ObjectNode json = JsonFields.object();
    json.putArray("facets").addAll(facets.stream().map(Facet::toJson).toList());
    return json.put("mode", mode.json());
  }

  /** The facets that narrow the rows. The others have no effect on a step. */
  public List<Facet> selecting() {
    return facets.stream().filter(Facet::selects).toList();
  }

  public boolean selects() {
    return !selecting().isEmpty();
  }

  /**
   * True in the selected rows. It may be true in removed rows too, so the cached mask stays valid
   * when rows are removed.
   */
  public ColumnVersion mask(GridState grid, EvaluationContext evaluationContext) {
    return selecting().stream()
        .map(facet -> FacetValues.of(facet, grid, mode, evaluationContext).selectedBy(facet))
        .reduce((left, right) -> Masks.and(grid.engine(), left, right))
        .orElse(grid.rows().everyRow());
  }

  /** The selected rows that the grid has. */
  public RowSet rows(GridState grid, EvaluationContext evaluationContext) {
    return grid.rows().keep(mask(grid, evaluationContext));
  }

  /** Words to append to a description: empty, or such as {@code " where status is shipped"}. */
  public String clause() {
    String where =
        selects()
            ? selecting().stream().map(Facet::describe).collect(joining(" and ", " where ", ""))
            : "";
    return mode == Mode.RECORDS ? where + ", by record" : where;
  }

  public Selection rename(Map<String, String> names) {
    return new Selection(facets.stream().map(facet -> facet.rename(names)).toList(), mode);
  }
}
