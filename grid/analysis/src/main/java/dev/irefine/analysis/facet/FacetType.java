package dev.irefine.analysis.facet;

import dev.irefine.model.json.JsonFields;
import dev.irefine.model.plugin.Extension;
import dev.irefine.model.plugin.Registry;
import java.util.List;
import java.util.function.Function;

/**
 * One kind of facet, as recipes and saved projects name it.
 *
 * @param name the {@code type} of its JSON
 * @param reader makes the facet from its JSON
 */
public record FacetType(String name, Function<JsonFields, Facet> reader) implements Extension {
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
