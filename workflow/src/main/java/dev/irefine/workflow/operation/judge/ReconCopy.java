package dev.irefine.workflow.operation.judge;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.cell.CellJson;
import dev.irefine.grid.cell.Reconciled;
import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.compute.Outcome;
import dev.irefine.grid.facet.Selection;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.recon.Judgment;
import dev.irefine.grid.rows.Layouts;
import dev.irefine.grid.rows.Matches;
import dev.irefine.grid.rows.RowRule;
import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.BlockFunction;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.Masks;
import dev.irefine.grid.state.RowSet;
import dev.irefine.grid.vector.Vector;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Kind;
import dev.irefine.workflow.footprint.Resource;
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
 * @param judgments those that are copied
 * @param overwrites whether cells that have been judged take it too
 */
public record ReconCopy(
    Selection selection, String from, List<String> to, List<Judgment> judgments, boolean overwrites)
    implements Operation {
  public static final String OP = "core/recon-copy-across-columns";

  public static ReconCopy read(Fields json) {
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
  public Change apply(GridState grid, Circumstances circumstances) {
    Engine engine = grid.engine();
    RowSet rows = selection.rows(grid, circumstances);
    // A match is the first of its equals, so the givers go in upside down.
    Version givers =
        Reversal.of(
            engine, rows.keep(new Gives(judgments).over(engine, List.of(grid.cells(from)))).live());
    Version given = Reversal.of(engine, grid.cells(from));
    var theirs =
        new Matches.Side(RowSet.of(engine, givers).keep(givers), List.of(typed(engine, given)));
    GridState copied = grid;
    Version changed = grid.rows().constant(false);
    for (String column : to) {
      Version cells = grid.cells(column);
      Matches found =
          Matches.of(new Matches.Side(rows, List.of(typed(engine, cells))), theirs, List.of(given));
      Version after = new Take(overwrites).over(engine, List.of(cells, found.taken().get(0)));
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
    FootprintBuilder footprint = Footprint.of(Kind.TRANSFORM).reads(from).reads(Resource.ROW_SET);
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
    json.set("toColumnNames", Fields.array(to));
    json.set("judgments", Fields.array(judgments.stream().map(Judgment::grel).toList()));
    return json.put("applyToJudgedCells", overwrites);
  }

  /** Keys under which the number 1 differs from the text "1". */
  private static Version typed(Engine engine, Version cells) {
    return new TypedKey().over(engine, List.of(cells));
  }

  private record TypedKey() implements RowRule {
    @Override
    public Object apply(List<@Nullable Object> cells) {
      return CellJson.write(Reconciled.valueOf(cells.get(0))).toString();
    }
  }

  private record Gives(List<Judgment> judgments) implements RowRule {
    @Override
    public Object apply(List<@Nullable Object> cells) {
      return cells.get(0) instanceof Reconciled cell && judgments.contains(cell.recon().judgment());
    }
  }

  private record Take(boolean overwrites) implements RowRule {
    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      boolean judged =
          cells.get(0) instanceof Reconciled own && own.recon().judgment() != Judgment.NONE;
      return cells.get(1) instanceof Reconciled && (overwrites || !judged)
          ? cells.get(1)
          : cells.get(0);
    }
  }

  private record Reversal(Version cells) implements BlockFunction {
    static Version of(Engine engine, Version cells) {
      Layouts.store(engine, List.of(cells));
      return engine.rearrange(new Reversal(cells), cells.blocks()).get(0);
    }

    @Override
    public List<Version> consults() {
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
