package dev.irefine.workflow.operation.check;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Scale;
import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.state.Masks;
import dev.irefine.formats.spi.DeclaredType;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.operation.Operation;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A rule for each cell of a column. A blank cell meets every rule but {@link Required}, and an
 * error meets none.
 */
public sealed interface CellConstraint extends Masks.CellTest {
  /** What is wrong with a cell that fails, to follow the column's name: {@code is blank}. */
  String fault();

  /** Whether a cell that is neither blank nor an error meets the rule. */
  boolean accepts(Object cell);

  /** Adds the rule's fields to a step's JSON. */
  void addTo(ObjectNode json);

  @Override
  default boolean passes(@Nullable Object cell) {
    return Cells.isBlank(cell)
        ? !(this instanceof Required)
        : !(cell instanceof CellError) && accepts(requireNonNull(cell));
  }

  /** The rules among the fields of a step's JSON. */
  static List<CellConstraint> read(JsonFields json) {
    var rules = new ArrayList<CellConstraint>();
    if (json.flag("required", false)) {
      rules.add(new Required());
    }
    if (json.has("type")) {
      rules.add(new OfType(DeclaredType.read(json)));
    }
    if (json.has("values")) {
      rules.add(new OneOf(new LinkedHashSet<>(json.texts("values"))));
    }
    if (json.has("range")) {
      JsonFields range = json.fields("range");
      rules.add(
          new InRange(
              range.flag("dates", false) ? Scale.DATES : Scale.NUMBERS,
              range.number("from", Double.NEGATIVE_INFINITY),
              range.number("to", Double.POSITIVE_INFINITY)));
    }
    return rules;
  }

  /** A cell must hold more than spaces. */
  record Required() implements CellConstraint {
    @Override
    public String fault() {
      return "has no value";
    }

    @Override
    public boolean accepts(Object cell) {
      return BlankRule.VISIBLE.passes(cell);
    }

    @Override
    public void addTo(ObjectNode json) {
      json.put("required", true);
    }
  }

  record OfType(DeclaredType type) implements CellConstraint {
    @Override
    public String fault() {
      return "is not " + type.noun();
    }

    @Override
    public boolean accepts(Object cell) {
      return type.holds(cell);
    }

    @Override
    public void addTo(ObjectNode json) {
      json.put("type", type.word());
    }
  }

  /** A cell must have one of some labels. The number 12.0 counts as 12, and midnight as its day. */
  record OneOf(Set<String> labels) implements CellConstraint {
    private static final int QUOTED = 10;

    @Override
    public String fault() {
      return labels.size() > QUOTED
          ? "is not one of the " + Words.number(labels.size()) + " allowed values"
          : "is not one of " + Words.list(labels.stream().map(Operation::quote).toList());
    }

    @Override
    public boolean accepts(Object cell) {
      Scale scale = cell instanceof Double ? Scale.NUMBERS : Scale.DATES;
      double position = scale.position(cell);
      return labels.contains(Cells.label(cell))
          || (!Double.isNaN(position) && labels.contains(scale.label(position)));
    }

    @Override
    public void addTo(ObjectNode json) {
      json.set("values", JsonFields.array(labels));
    }
  }

  /** Both ends are included. An end that is left open is infinite. */
  record InRange(Scale scale, double from, double to) implements CellConstraint {
    private static final long DAY_MILLIS = Duration.ofDays(1).toMillis();

    /** This range of dates, extended from the start of its last day to the end of that day. */
    public InRange throughLastDay() {
      return new InRange(scale, from, to + DAY_MILLIS - 1);
    }

    /** Such as {@code 0..100} or {@code 2020-01-01..}. */
    public String range() {
      return bound(from) + ".." + upperBound();
    }

    @Override
    public String fault() {
      String kind = scale == Scale.DATES ? "is not a date" : "is not a number";
      if (Double.isInfinite(from)) {
        return kind + " up to " + upperBound();
      }
      String onwards = scale == Scale.DATES ? " on" : " up";
      return kind
          + " from "
          + bound(from)
          + (Double.isInfinite(to) ? onwards : " to " + upperBound());
    }

    @Override
    public boolean accepts(Object cell) {
      double position = scale.position(cell);
      return position >= from && position <= to;
    }

    @Override
    public void addTo(ObjectNode json) {
      json.putObject("range")
          .put("dates", scale == Scale.DATES)
          .put("from", Double.isInfinite(from) ? null : from)
          .put("to", Double.isInfinite(to) ? null : to);
    }

    /** A day alone stands for all of that day, so any other moment is written with its time. */
    private String upperBound() {
      if (scale != Scale.DATES || Double.isInfinite(to)) {
        return bound(to);
      }
      return (to + 1) % DAY_MILLIS == 0
          ? bound(to + 1 - DAY_MILLIS)
          : Instant.ofEpochMilli((long) to).toString();
    }

    private String bound(double position) {
      return Double.isInfinite(position) ? "" : scale.label(position);
    }
  }
}
