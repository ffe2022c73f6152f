package dev.irefine.analysis.facet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.model.json.JsonFields;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A way to count the rows of a grid and to select some. It is immutable, and holds no counts. Each
 * kind has a {@link FacetType}, which reads its JSON.
 */
public interface Facet {
  /**
   * The prefix for the JSON type of a facet that OpenRefine cannot express, such as an inverted
   * range. OpenRefine refuses an unknown type, whereas it would ignore an unknown field and select
   * the wrong rows.
   */
  String OWN_TYPE = "irefine/";

  String name();

  /** The expressions whose results it counts and selects by. There is at least one. */
  List<ColumnExpression> inputs();

  /** Whether it narrows the rows at all. */
  boolean selects();

  /** Whether it selects the rows that fail {@link #test}. */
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
    return inputs().stream().anyMatch(ColumnExpression::lenient);
  }

  /** The same facet with no lenient expression. */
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
    return kind().equals(other.kind()) && identity(this).equals(identity(other));
  }

  /** The plugins without which its JSON cannot be read. */
  default Stream<String> plugins() {
    return Stream.concat(
        FacetType.ALL.pluginOf(toJson().path("type").asText()).stream(),
        inputs().stream().flatMap(input -> input.expression().dependencies().plugins().stream()));
  }

  private static List<List<String>> identity(Facet facet) {
    return facet.inputs().stream()
        .map(input -> List.of(input.column(), input.expression().code()))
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
