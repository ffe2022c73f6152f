package dev.irefine.analysis.facet;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Masks;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.text.Numbers;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Counts each distinct value, and selects some: OpenRefine's list facet.
 *
 * @param chosen typed values; a number also matches the other kind of number when they are equal
 * @param omitted the special choices that are not shown, though they can still be selected
 */
public record TextFacet(
    String name,
    ColumnExpression input,
    List<Object> chosen,
    Set<SpecialChoice> selected,
    Set<SpecialChoice> omitted,
    boolean inverted)
    implements Facet {

  /** Selects the rows in which an expression is true. */
  public static TextFacet whereTrue(ColumnExpression input) {
    return new TextFacet(input.column(), input, List.of(true), Set.of(), Set.of(), false);
  }

  static TextFacet read(JsonFields json) {
    ColumnExpression input = ColumnExpression.read(json, "columnName", "expression");
    var chosen = new ArrayList<>();
    for (JsonFields choice : json.objects("selection")) {
      chosen.add(CellJson.read(choice.fields("v").required("v")));
    }
    return new TextFacet(
        json.text("name", input.column()),
        input,
        chosen,
        SpecialChoice.read(json, "select", false),
        SpecialChoice.read(json, "omit", false),
        json.flag("invert", false));
  }

  @Override
  public List<ColumnExpression> inputs() {
    return List.of(input);
  }

  @Override
  public boolean selects() {
    return !chosen.isEmpty() || !selected.isEmpty();
  }

  @Override
  public ColumnVersion test(FacetValues values) {
    return values.whereAny(chooses());
  }

  /** Whether a single value is among those selected, before any inversion. */
  Masks.CellTest chooses() {
    return new Chosen(chosen.stream().map(TextFacet::key).collect(Collectors.toSet()), selected);
  }

  @Override
  public FacetAggregation<?> count(FacetValues values) {
    Engine engine = values.grid().engine();
    return ChoiceDictionary.of(engine, values.first())
        .<FacetAggregation<?>>map(known -> CodeAggregator.of(engine, values.first(), known))
        .orElseGet(() -> ChoiceAggregator.of(values.first()));
  }

  @Override
  public String describe() {
    if (!input.expression().isValue() && chosen.equals(List.of(true)) && selected.isEmpty()) {
      return (inverted ? "not " : "") + input.describe();
    }
    List<String> labels =
        Stream.concat(
                chosen.stream().map(Cells::label).distinct().map(label -> '"' + label + '"'),
                SpecialChoice.words(selected))
            .toList();
    String choices =
        labels.size() > 4 ? "one of " + labels.size() + " values" : String.join(" or ", labels);
    return input.describe() + (inverted ? " is not " : " is ") + choices;
  }

  @Override
  public Facet rename(Map<String, String> names) {
    return new TextFacet(
        input.renameTitle(name, names), input.rename(names), chosen, selected, omitted, inverted);
  }

  @Override
  public Facet cleared() {
    return new TextFacet(name, input, List.of(), Set.of(), omitted, false);
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json = input.toJson("list", name).put("invert", inverted);
    SpecialChoice.write(json, "omit", omitted);
    ArrayNode selection = json.putArray("selection");
    for (Object value : chosen) {
      // OpenRefine keeps a chosen date as its label.
      JsonNode typed = CellJson.write(value instanceof OffsetDateTime ? Cells.label(value) : value);
      selection.addObject().putObject("v").<ObjectNode>set("v", typed).put("l", Cells.label(value));
    }
    SpecialChoice.write(json, "select", selected);
    return json;
  }

  /** The labels of the choices that it selects, where the number 3 stands for 3.0 too. */
  public Set<String> chosenLabels() {
    var labels = new HashSet<String>();
    for (Object value : chosen) {
      labels.add(Cells.label(value));
      if (key(value) instanceof Long whole) {
        labels.addAll(List.of(Cells.label(whole), Cells.label(whole.doubleValue())));
      }
    }
    return labels;
  }

  /** Equal for values that match: a whole double is its long, and a date is its label. */
  private static Object key(Object value) {
    return value instanceof OffsetDateTime ? Cells.label(value) : Numbers.canonical(value);
  }

  private record Chosen(Set<Object> keys, Set<SpecialChoice> selected) implements Masks.CellTest {
    @Override
    public boolean passes(@Nullable Object cell) {
      SpecialChoice special = SpecialChoice.of(cell);
      return special != null
          ? selected.contains(special)
          : keys.contains(key(requireNonNull(cell)));
    }
  }
}
