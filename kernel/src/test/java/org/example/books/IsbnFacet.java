package org.example.books;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.CounterAggregator;
import dev.irefine.analysis.facet.Facet;
import dev.irefine.analysis.facet.FacetAggregation;
import dev.irefine.analysis.facet.FacetCounts;
import dev.irefine.analysis.facet.FacetValues;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Masks;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/**
 * A facet: counts the valid and the invalid ISBNs.
 *
 * @param selects whether it selects the valid ones
 */
record IsbnFacet(ColumnExpression reading, boolean selects, boolean inverted) implements Facet {
  static final String TYPE = "books/isbn";

  static IsbnFacet read(JsonFields json) {
    return new IsbnFacet(
        ColumnExpression.read(json, "columnName", "expression"),
        json.flag("valid"),
        json.flag("invert"));
  }

  @Override
  public String name() {
    return reading.column();
  }

  @Override
  public List<ColumnExpression> inputs() {
    return List.of(reading);
  }

  @Override
  public ColumnVersion test(FacetValues values) {
    return values.whereAny(new IsValid());
  }

  @Override
  public FacetAggregation<?> count(FacetValues values) {
    return new FacetAggregation<>(
        new Counter(),
        List.of(test(values)),
        (counts, rows) -> new Totals(counts[0], counts[1] - counts[0]));
  }

  @Override
  public String describe() {
    return reading.describe() + (inverted ? " is not" : " is") + " a valid ISBN";
  }

  @Override
  public Facet rename(Map<String, String> names) {
    return new IsbnFacet(reading.rename(names), selects, inverted);
  }

  @Override
  public Facet cleared() {
    return new IsbnFacet(reading, false, false);
  }

  @Override
  public ObjectNode toJson() {
    return reading.toJson(TYPE, name()).put("valid", selects).put("invert", inverted);
  }

  record Totals(long valid, long invalid) implements FacetCounts {}

  private record IsValid() implements Masks.CellTest {
    @Override
    public boolean passes(Object cell) {
      return cell instanceof String text && Isbn.isValid(text);
    }
  }

  /** Counts the rows that pass the test, and all the rows. */
  private record Counter() implements CounterAggregator {
    @Override
    public long[] empty() {
      return new long[2];
    }

    @Override
    public long[] add(long[] counts, List<Vector> inputs, BitSet rows) {
      BitSet valid = BitVector.copyTrueRows(inputs.get(0));
      valid.and(rows);
      counts[0] += valid.cardinality();
      counts[1] += rows.cardinality();
      return counts;
    }
  }
}
