package dev.irefine.grid.facet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.spark.Version;
import java.util.List;
import java.util.Map;

/** A way to count the rows of a grid and to select some. It is a value, and holds no counts. */
public sealed interface Facet permits RangeFacet, ScatterFacet, SearchFacet, TextFacet {
  /**
   * Starts the JSON type of a facet that OpenRefine has no form for, such as an inverted range. It
   * then refuses the recipe, where it would ignore an unknown field and select other rows.
   */
  String OWN_TYPE = "irefine/";

  String name();

  /** At least one. */
  List<Reading> readings();

  /** Whether it narrows the rows at all. */
  boolean selects();

  /** Whether it selects what {@link #test} does not reach. */
  boolean inverted();

  /** The rows that pass its selection, before any inversion. */
  Version test(FacetValues values);

  /** How to count it. That does not depend on its own selection. */
  Count<?> count(FacetValues values);

  /** Its selection in words, such as {@code status is shipped or pending}. */
  String describe();

  /** The same facet after columns are renamed. A name that was its column's follows too. */
  Facet rename(Map<String, String> names);

  /** As it stands in OpenRefine's {@code engineConfig}. */
  ObjectNode toJson();

  /** Whether another counts the same values in the same way, whatever each selects. */
  default boolean countsAs(Facet other) {
    return identity(this).equals(identity(other));
  }

  default boolean isLenient() {
    return readings().stream().anyMatch(Reading::lenient);
  }

  /** The same facet with no lenient reading. */
  default Facet strict() {
    return isLenient() ? read(new Fields(toJson())) : this;
  }

  private static List<Object> identity(Facet facet) {
    return List.of(
        facet instanceof RangeFacet range ? range.scale() : facet.getClass(),
        facet.readings().stream()
            .map(reading -> List.of(reading.column(), reading.expression().code()))
            .toList());
  }

  static Facet read(Fields json) {
    return switch (json.text("type", "list").replace("core/", "").replace(OWN_TYPE, "")) {
      case "list" -> TextFacet.read(json);
      case "text" -> SearchFacet.read(json);
      case "range" -> RangeFacet.read(json, Scale.NUMBERS);
      case "timerange" -> RangeFacet.read(json, Scale.DATES);
      case "scatterplot" -> ScatterFacet.read(json);
      default -> throw json.wrong("type", "list, text, range, timerange or scatterplot");
    };
  }
}
