package dev.irefine.grid.facet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.cell.Cells;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.grel.value.Regex;
import dev.irefine.grid.index.Labels;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.BlockFunction;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.vector.BitVector;
import dev.irefine.grid.vector.Vector;
import dev.irefine.grid.vector.Vectors;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Selects the rows whose cell contains some text or a match of a regular expression: OpenRefine's
 * text filter. An empty query selects nothing out.
 */
public record SearchFacet(String name, Reading reading, Query query, boolean inverted)
    implements Facet {

  static SearchFacet read(Fields json) {
    // OpenRefine searches the cell itself, whatever expression its JSON may carry.
    Reading reading =
        json.text("type").startsWith(OWN_TYPE)
            ? Reading.read(json, "columnName", "expression")
            : Reading.of(json.text("columnName"));
    boolean regex =
        json.choice("mode", List.of("text", "regex"), mode -> mode, "text").equals("regex");
    var query = new Query(json.text("query", ""), regex, json.flag("caseSensitive", false));
    return new SearchFacet(
        json.text("name", reading.column()), reading, query, json.flag("invert", false));
  }

  @Override
  public List<Reading> readings() {
    return List.of(reading);
  }

  @Override
  public boolean selects() {
    return !query.text.isEmpty();
  }

  @Override
  public Version test(FacetValues values) {
    return values.grid().engine().derive(query, values.versions()).get(0);
  }

  @Override
  public Count<?> count(FacetValues values) {
    return new Count<>(new Nothing(), List.of(), (state, rows) -> new Counts.None());
  }

  @Override
  public String describe() {
    String verb =
        query.regex ? (inverted ? "does not match" : "matches") : (inverted ? "lacks" : "contains");
    return reading.describe() + " " + verb + " \"" + query.text + "\"";
  }

  @Override
  public Facet rename(Map<String, String> names) {
    return new SearchFacet(
        reading.renameTitle(name, names), reading.rename(names), query, inverted);
  }

  @Override
  public Facet cleared() {
    return new SearchFacet(name, reading, new Query("", query.regex, query.caseSensitive), false);
  }

  /** As in OpenRefine, an inverted search takes a record if any one of its rows lacks the text. */
  @Override
  public boolean invertsEachRow() {
    return true;
  }

  @Override
  public ObjectNode toJson() {
    return reading
        .toJson(reading.expression().isValue() ? "text" : OWN_TYPE + "text", name)
        .put("query", query.text)
        .put("mode", query.regex ? "regex" : "text")
        .put("caseSensitive", query.caseSensitive)
        .put("invert", inverted);
  }

  /** What to look for. A null cell never has it. */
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

  private record Nothing() implements Tally<Boolean> {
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
