package dev.irefine.analysis.facet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.model.json.JsonFields;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A way to count the rows of a grid and to select some. It is a value, and holds no counts. Each
 * kind has a {@link FacetType}, by which its JSON is read.
 */
public interface Facet {
  /**
   * Starts the JSON type of a facet that OpenRefine has no form for, such as an inverted range. It
   * then refuses the recipe, where it would ignore an unknown field and select other rows.
   */
  String OWN_TYPE = "irefine/";

  String name();

  /** At least one. */
  List<ColumnExpression> readings();

  /** Whether it narrows the rows at all. */
  boolean selects();

  /** Whether it selects what {@link #test} does not reach. */
  boolean inverted();

  /** The rows that pass its selection, before any inversion. */
  ColumnVersion test(FacetValues values);

  /** How to count it. That does not depend on its own selection. */
  FacetAggregation<?> count(FacetValues values);

  /** Its selection in words, such as {@code status is shipped or pending}. */
  String describe();

  /** The same facet after columns are renamed. A name that was its column's follows too. */
  Facet rename(Map<String, String> names);

  /** As it stands in OpenRefine's {@code engineConfig}. */
  ObjectNode toJson();

  /** The same facet, selecting every row. */
  Facet cleared();

  /** Whether a row's being selected can depend on the other rows. */
  default boolean dependsOnOtherRows() {
    return false;
  }

  default boolean isLenient() {
    return readings().stream().anyMatch(ColumnExpression::lenient);
  }

  /** The same facet with no lenient reading. */
  default Facet strict() {
    return isLenient() ? read(new JsonFields(toJson())) : this;
  }

  /**
   * In records mode: whether an inversion selects a record that has one row outside the selection,
   * rather than a record that has no row inside it.
   */
  default boolean invertsEachRow() {
    return false;
  }

  /** Equal for two facets that count in the same way, whatever they read and select. */
  default Object kind() {
    return getClass();
  }

  /** Whether another counts the same values in the same way, whatever each selects. */
  default boolean countsAs(Facet other) {
    return kind().equals(other.kind()) && inputs(this).equals(inputs(other));
  }

  /** The plugins without which its JSON cannot be read. */
  default Stream<String> plugins() {
    return Stream.concat(
        FacetType.ALL.pluginOf(toJson().path("type").asText()).stream(),
        readings().stream()
            .flatMap(reading -> reading.expression().dependencies().plugins().stream()));
  }

  private static List<List<String>> inputs(Facet facet) {
    return facet.readings().stream()
        .map(reading -> List.of(reading.column(), reading.expression().code()))
        .toList();
  }

  static Facet read(JsonFields json) {
    return FacetType.ALL
        .find(json.text("type", "list").replace("core/", "").replace(OWN_TYPE, ""))
        .orElseThrow(() -> json.wrong("type", "one of " + String.join(", ", FacetType.ALL.names())))
        .reader()
        .apply(json);
  }
}
