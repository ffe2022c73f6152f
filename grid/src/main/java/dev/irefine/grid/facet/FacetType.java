package dev.irefine.grid.facet;

import dev.irefine.grid.json.Fields;
import dev.irefine.grid.plugin.Extension;
import dev.irefine.grid.plugin.Registry;
import java.util.List;
import java.util.function.Function;

/**
 * One kind of facet, as recipes and saved projects name it.
 *
 * @param name the {@code type} of its JSON
 * @param reader makes the facet from its JSON
 */
public record FacetType(String name, Function<Fields, Facet> reader) implements Extension {
  public static final Registry<FacetType> ALL =
      new Registry<>(
          FacetType.class,
          "facet type",
          List.of(
              new FacetType("list", TextFacet::read),
              new FacetType("text", SearchFacet::read),
              new FacetType("range", json -> RangeFacet.read(json, Scale.NUMBERS)),
              new FacetType("timerange", json -> RangeFacet.read(json, Scale.DATES)),
              new FacetType("scatterplot", ScatterFacet::read)));
}
