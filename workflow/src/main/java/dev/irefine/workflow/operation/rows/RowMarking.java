package dev.irefine.workflow.operation.rows;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.evaluation.Outcome;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.CellEffect;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Map;

/** Sets or clears the star, or the flag, of the selected rows. */
public record RowMarking(Selection selection, Mark mark, boolean set) implements Operation {

  @Override
  public String title() {
    return (set ? "" : "un") + mark.verb + " rows";
  }

  @Override
  public String description() {
    return title() + selection.clause();
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    Engine engine = grid.engine();
    ColumnVersion before = mark == Mark.STAR ? grid.stars() : grid.flags();
    ColumnVersion selected = selection.mask(grid, evaluationContext);
    ColumnVersion after =
        set ? Masks.or(engine, before, selected) : Masks.andNot(engine, before, selected);
    String did = (set ? "" : "un") + mark.participle + " ";
    return new Change(
        mark == Mark.STAR ? grid.withStars(after) : grid.withFlags(after),
        new CellEffect(
            List.of(),
            Outcome.between(engine, before, after),
            rows -> did + Words.count(rows, "row")));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    Resource marks = mark == Mark.STAR ? Resource.STARS : Resource.FLAGS;
    return Footprint.of(StepKind.TRANSFORM).reads(marks).writes(marks).filteredBy(selection);
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new RowMarking(selection.rename(names), mark, set);
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(mark.op(), selection).put(mark.participle, set);
  }

  /** The two hidden columns. */
  public enum Mark {
    STAR("star", "starred"),
    FLAG("flag", "flagged");

    private final String verb;
    private final String participle;

    Mark(String verb, String participle) {
      this.verb = verb;
      this.participle = participle;
    }

    public String op() {
      return "core/row-" + verb;
    }

    public RowMarking read(JsonFields json) {
      return new RowMarking(Selection.of(json), this, json.flag(participle, false));
    }
  }
}
