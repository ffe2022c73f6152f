package dev.irefine.grid.facet;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.Masks;
import dev.irefine.grid.state.Mode;
import dev.irefine.grid.state.RowSet;
import java.util.List;
import java.util.Map;

/** Some facets and a mode: OpenRefine's {@code engineConfig}. A row must pass every facet. */
public record Selection(List<Facet> facets, Mode mode) {
  public static final Selection ALL = new Selection(List.of(), Mode.ROWS);

  public Selection {
    facets = List.copyOf(facets);
  }

  public static Selection read(Fields json) {
    return new Selection(
        json.objects("facets").stream().map(Facet::read).map(Facet::strict).toList(),
        json.choice("mode", List.of(Mode.values()), Mode::json, Mode.ROWS));
  }

  /** The selection of an operation's JSON, which may have none. */
  public static Selection of(Fields operation) {
    return operation.hasUnlessMisspelt("engineConfig")
        ? read(operation.fields("engineConfig"))
        : ALL;
  }

  public ObjectNode toJson() {
    ObjectNode json = Fields.object();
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

  /** True in the selected rows. Removed rows may be either, so that this outlives their removal. */
  public Version mask(GridState grid, Circumstances circumstances) {
    return selecting().stream()
        .map(facet -> FacetValues.of(facet, grid, mode, circumstances).selectedBy(facet))
        .reduce((left, right) -> Masks.and(grid.engine(), left, right))
        .orElse(grid.rows().everyRow());
  }

  /** The selected rows that the grid has. */
  public RowSet rows(GridState grid, Circumstances circumstances) {
    return grid.rows().keep(mask(grid, circumstances));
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
