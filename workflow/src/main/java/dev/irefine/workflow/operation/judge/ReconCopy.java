package dev.irefine.workflow.operation.judge;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.rows.RowFunction;
import dev.irefine.engine.rows.RowLayouts;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.evaluation.Outcome;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.recon.Judgment;
import dev.irefine.model.vector.Vector;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.RowEffect;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives cells of other columns the reconciliation data of equal cells in one column. Where equal
 * cells differ in it, the last one wins.
 *
 * @param judgments only cells with one of these judgments are copied from
 * @param overwrites whether to overwrite cells that already have a judgment
 */
public record ReconCopy(
    Selection selection, String from, List<String> to, List<Judgment> judgments, boolean overwrites)
    implements Operation {
  public static final String OP = "core/recon-copy-across-columns";

  public static ReconCopy read(JsonFields json) {
    List<String> named = json.texts("judgments");
    List<Judgment> judgments =
        Arrays.stream(Judgment.values())
            .filter(judgment -> named.contains(judgment.grel()))
            .toList();
    if (judgments.size() < Set.copyOf(named).size()) {
      throw json.wrong("judgments", "a list of matched, new and none");
    }
    return new ReconCopy(
        Selection.of(json),
        json.text("fromColumnName"),
        json.texts("toColumnNames"),
        judgments,
        json.flag("applyToJudgedCells", false));
  }

  @Override
  public String title() {
    return "copy the judgments of " + Operation.quote(from);
  }

  @Override
  public String description() {
    return title() + " to " + Words.list(to) + selection.clause();
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    Engine engine = grid.engine();
    RowSet rows = selection.rows(grid, evaluationContext);
    // A join takes the first match and the last must win, so the source rows are reversed.
    ColumnVersion sourceRows =
        Reversal.of(
            engine,
            rows.keep(new IsSource(judgments).over(engine, List.of(grid.cells(from)))).live());
    ColumnVersion sourceCells = Reversal.of(engine, grid.cells(from));
    var theirs =
        new HashJoin.Side(
            RowSet.of(engine, sourceRows).keep(sourceRows), List.of(typed(engine, sourceCells)));
    GridState copied = grid;
    ColumnVersion changed = grid.rows().constant(false);
    for (String column : to) {
      ColumnVersion cells = grid.cells(column);
      HashJoin found =
          HashJoin.of(
              new HashJoin.Side(rows, List.of(typed(engine, cells))), theirs, List.of(sourceCells));
      ColumnVersion after =
          new CopyRecon(overwrites).over(engine, List.of(cells, found.taken().get(0)));
      copied = copied.withCells(column, after);
      changed =
          Masks.or(engine, changed, Outcome.notable(engine, Outcome.between(engine, cells, after)));
    }
    return new Change(
        copied,
        new RowEffect(
            changed,
            count -> "copied judgments from " + from + " in " + Words.count(count, "row"),
            to));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint =
        Footprint.of(StepKind.TRANSFORM).reads(from).reads(Resource.ROW_SET);
    to.forEach(footprint::transforms);
    return footprint.filteredBy(selection);
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new ReconCopy(
        selection.rename(names),
        names.getOrDefault(from, from),
        to.stream().map(name -> names.getOrDefault(name, name)).toList(),
        judgments,
        overwrites);
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json = Operation.json(OP, selection).put("fromColumnName", from);
    json.set("toColumnNames", JsonFields.array(to));
    json.set("judgments", JsonFields.array(judgments.stream().map(Judgment::grel).toList()));
    return json.put("applyToJudgedCells", overwrites);
  }

  /** Keys under which the number 1 differs from the text "1". */
  private static ColumnVersion typed(Engine engine, ColumnVersion cells) {
    return new TypedKey().over(engine, List.of(cells));
  }

  private record TypedKey() implements RowFunction {
    @Override
    public Object apply(List<@Nullable Object> cells) {
      return CellJson.write(ReconciledCell.valueOf(cells.get(0))).toString();
    }
  }

  private record IsSource(List<Judgment> judgments) implements RowFunction {
    @Override
    public Object apply(List<@Nullable Object> cells) {
      return cells.get(0) instanceof ReconciledCell cell
          && judgments.contains(cell.recon().judgment());
    }
  }

  private record CopyRecon(boolean overwrites) implements RowFunction {
    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      boolean judged =
          cells.get(0) instanceof ReconciledCell own && own.recon().judgment() != Judgment.NONE;
      return cells.get(1) instanceof ReconciledCell && (overwrites || !judged)
          ? cells.get(1)
          : cells.get(0);
    }
  }

  private record Reversal(ColumnVersion cells) implements BlockFunction {
    static ColumnVersion of(Engine engine, ColumnVersion cells) {
      RowLayouts.store(engine, List.of(cells));
      return engine.rearrange(new Reversal(cells), cells.blocks()).get(0);
    }

    @Override
    public List<ColumnVersion> otherInputs() {
      return List.of(cells);
    }

    @Override
    public List<Vector> compute(Block block) {
      Vector mirror = block.read(cells, cells.blocks() - 1 - block.index());
      return List.of(
          mirror.take(
              IntStream.range(0, mirror.size()).map(row -> mirror.size() - 1 - row).toArray()));
    }
  }
}
