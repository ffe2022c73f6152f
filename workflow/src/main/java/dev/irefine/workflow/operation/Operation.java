package dev.irefine.workflow.operation;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import java.util.List;
import java.util.Map;

/** One thing to do to a grid, as a value. It applies forward only: undo keeps the grid before. */
public interface Operation {
  /** A verb and its object, to follow "Cannot": {@code transform "city"}. */
  String title();

  /** The title and whatever else tells this step from another. */
  default String description() {
    return title();
  }

  /** Derives the next grid. Row-wise work is not computed until something reads it. */
  Change apply(GridState grid, EvaluationContext evaluationContext);

  /**
   * What the operation reads and writes. It need not list the columns that it adds and removes: the
   * history finds those by comparing {@code before} and {@code after}.
   *
   * @param before the columns before the step; {@code after} has the columns after it. The two are
   *     equal if the step has not run yet, and empty if there is no table
   */
  FootprintBuilder footprint(List<String> before, List<String> after);

  /**
   * The part of the footprint that is known before running. The columns are empty if there is no
   * table.
   */
  default Footprint declaredFootprint(List<String> columns) {
    return footprint(columns, columns).build();
  }

  /** Whether the data could make it add a column of this name, which its footprint cannot list. */
  default boolean mayAdd(String column) {
    return false;
  }

  /**
   * Whether the operation stores a judgment batch size in cells. That size counts rows, and a
   * rewrite is allowed to change it.
   */
  default boolean countsBatches() {
    return false;
  }

  /**
   * Whether a {@linkplain EvaluationContext#lenient lenient} step can give another result, or
   * accept what is otherwise refused. The default covers the operation's expressions and facets, so
   * an override should call it too.
   */
  default boolean dependsOnLeniency() {
    return declaredFootprint(List.of()).expressions().stream()
        .anyMatch(Expression::dependsOnLeniency);
  }

  /**
   * The part of another project that the operation reads. A save includes only this part, since
   * whoever receives the save can see it.
   */
  default GridState partRead(GridState other) {
    return other;
  }

  /** The same operation on renamed columns, inside its expressions and facets too. */
  Operation rename(Map<String, String> names);

  /**
   * The same operation, with its positions set so that it leaves the given columns. Rewriting calls
   * this when the step swaps with one that adds, moves or removes columns, and checks the result.
   */
  default Operation leaving(List<String> columns) {
    return this;
  }

  /** Its OpenRefine JSON, without a description. */
  ObjectNode toJson();

  /** Whether OpenRefine 3.9 knows its JSON. */
  default boolean replaysInOpenRefine() {
    return toJson().path("op").asText().startsWith("core/");
  }

  /** The start of an operation's JSON. */
  static ObjectNode json(String op) {
    return JsonFields.object().put("op", op);
  }

  static ObjectNode json(String op, Selection selection) {
    return json(op).set("engineConfig", selection.toJson());
  }

  /** A column's name as titles show it. */
  static String quote(String column) {
    return '"' + column + '"';
  }
}
