package dev.irefine.analysis.facet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.index.Labels;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.grel.value.Regex;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Selects the rows whose cell contains some text or a match of a regular expression: OpenRefine's
 * text filter. An empty query selects every row.
 */
public record SearchFacet(String name, ColumnExpression input, Query query, boolean inverted)
    implements Facet {

  static SearchFacet read(JsonFields json) {
    // OpenRefine searches the cell itself, whatever expression its JSON may carry.
    ColumnExpression input =
        json.text("type").startsWith(OWN_TYPE)
            ? ColumnExpression.read(json, "columnName", "expression")
            : ColumnExpression.of(json.text("columnName"));
    boolean regex =
        json.choice("mode", List.of("text", "regex"), mode -> mode, "text").equals("regex");
    var query = new Query(json.text("query", ""), regex, json.flag("caseSensitive", false));
    return new SearchFacet(
        json.text("name", input.column()), input, query, json.flag("invert", false));
  }

  @Override
  public List<ColumnExpression> inputs() {
    return List.of(input);
  }

  @Override
  public boolean selects() {
    return !query.text.isEmpty();
  }

  @Override
  public ColumnVersion test(FacetValues values) {
    return values.grid().engine().derive(query, values.versions()).get(0);
  }

  @Override
  public FacetAggregation<?> count(FacetValues values) {
    return new FacetAggregation<>(
        new Nothing(), List.of(), (state, rows) -> new FacetCounts.None());
  }

  @Override
  public String describe() {
    String verb =
        query.regex ? (inverted ? "does not match" : "matches") : (inverted ? "lacks" : "contains");
    return input.describe() + " " + verb + " \"" + query.text + "\"";
  }

  @Override
  public Facet rename(Map<String, String> names) {
    return new SearchFacet(input.renameTitle(name, names), input.rename(names), query, inverted);
  }

  @Override
  public Facet cleared() {
    return new SearchFacet(name, input, new Query("", query.regex, query.caseSensitive), false);
  }

  /** As in OpenRefine, an inverted search takes a record if any one of its rows lacks the text. */
  @Override
  public boolean invertsEachRow() {
    return true;
  }

  @Override
  public ObjectNode toJson() {
    return input
        .toJson(input.expression().isValue() ? "text" : OWN_TYPE + "text", name)
        .put("query", query.text)
        .put("mode", query.regex ? "regex" : "text")
        .put("caseSensitive", query.caseSensitive)
        .put("invert", inverted);
  }

  /** What to search for. A null cell never matches. */
  public record Query(String text, boolean regex, boolean caseSensitive) implements BlockFunction {
    public Query {
      if (regex) {
        try {
          Pattern.compile(text);
        } catch (PatternSyntaxException e) {
          throw new Refusal(
              "search for \"" + text + "\"",
              "it is not a regular expression ("
                  + e.getDescription()
                  + "). Correct it, or search for it as plain text.",
              e);
        }
      }
    }

    @Override
    public List<Vector> compute(Block block) {
      Predicate<String> test = test();
      Vector cells = block.input(0);
      return List.of(
          new BitVector(
              Vectors.rowsWhere(
                  cells,
                  value ->
                      Labels.elements(value).stream()
                          .anyMatch(cell -> cell != null && test.test(Cells.label(cell)))),
              cells.size()));
    }

    private Predicate<String> test() {
      if (regex) {
        var pattern =
            new Regex(Pattern.compile(text, caseSensitive ? 0 : Pattern.CASE_INSENSITIVE));
        return label -> pattern.matcher(label).find();
      }
      String folded = text.toLowerCase(Locale.ROOT);
      return caseSensitive
          ? label -> label.contains(text)
          : label -> label.toLowerCase(Locale.ROOT).contains(folded);
    }
  }

  private record Nothing() implements FacetAggregator<Boolean> {
    @Override
    public Boolean empty() {
      return true;
    }

    @Override
    public Boolean add(Boolean state, List<Vector> inputs, BitSet rows) {
      return state;
    }

    @Override
    public Boolean merge(Boolean earlier, Boolean later) {
      return earlier;
    }
  }
}
