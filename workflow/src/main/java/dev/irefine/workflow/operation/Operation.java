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
   * What it reads and writes. The columns that it adds and drops are noted for it.
   *
   * @param before the columns that it runs on, and {@code after} those that it leaves; the same
   *     list where it has not run yet, and empty where there is no table
   */
  FootprintBuilder footprint(List<String> before, List<String> after);

  /** Its footprint as far as that is known before it runs on these columns, or on unknown ones. */
  default Footprint declaredFootprint(List<String> columns) {
    return footprint(columns, columns).build();
  }

  /** Whether the data could make it add a column of this name, which its footprint cannot list. */
  default boolean mayAdd(String column) {
    return false;
  }

  /** Whether it notes in cells how many rows it met, which a rewrite is allowed to change. */
  default boolean countsBatches() {
    return false;
  }

  /**
   * Whether a {@linkplain EvaluationContext#lenient lenient} step can give another result, or
   * accept what is otherwise refused. This answers for its expressions and facets, so an override
   * adds to it.
   */
  default boolean dependsOnLeniency() {
    return declaredFootprint(List.of()).expressions().stream()
        .anyMatch(Expression::dependsOnLeniency);
  }

  /** The same operation on renamed columns, inside its expressions and facets too. */
  Operation rename(Map<String, String> names);

  /**
   * The same operation, with its positions set so that it leaves the given columns. Rewriting calls
   * this when it crosses an addition, a move or a removal, and checks the result.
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
