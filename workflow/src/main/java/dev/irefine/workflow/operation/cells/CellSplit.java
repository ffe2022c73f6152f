package dev.irefine.workflow.operation.cells;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.cell.CellError;
import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.rows.Blocks;
import dev.irefine.grid.rows.Carry;
import dev.irefine.grid.rows.Layouts;
import dev.irefine.grid.rows.Presence;
import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.BlockFunction;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.RowSet;
import dev.irefine.grid.vector.BitVector;
import dev.irefine.grid.vector.Vector;
import dev.irefine.grid.vector.Vectors;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.operation.AcrossRows;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Cutter;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.RowEffect;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Splits cells of several values down the column. The pieces after the first go into the rows below
 * for as long as those are blank in both this column and the key, and then into new rows.
 */
public record CellSplit(String column, String key, Cutter cutter) implements Operation {
  public static final String OP = "core/multivalued-cell-split";

  public static CellSplit read(Fields json) {
    return new CellSplit(json.text("columnName"), json.text("keyColumnName"), Cutter.read(json));
  }

  @Override
  public String title() {
    return "split the cells of " + Operation.quote(column);
  }

  @Override
  public String description() {
    return title() + " " + cutter.describe();
  }

  @Override
  public Change apply(GridState grid, Circumstances circumstances) {
    Version cells = grid.cells(column);
    RowSet occupied = Presence.VISIBLE.inAny(grid.rows(), List.of(grid.cells(key), cells));
    var spill = new Spill(cutter, Carry.into(grid.rows(), occupied, cells));
    List<Version> outputs =
        grid.engine().derive(spill, List.of(grid.rows().live(), occupied.live(), cells));
    GridState longer = Layouts.take(outputs.get(0), grid).withCells(column, outputs.get(1));
    Version pieces = Blocks.dividedFor(1, longer.rows(), List.of(outputs.get(2))).get(0);
    return new Change(
        Blocks.dividedFor(1, longer),
        new RowEffect(
            pieces,
            count -> "split cells of " + column + " into " + Words.count(count, "value"),
            List.of()));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return AcrossRows.byRecordKey(before).transforms(column).reads(key).writes(Resource.ROW_SET);
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new CellSplit(names.getOrDefault(column, column), names.getOrDefault(key, key), cutter);
  }

  @Override
  public ObjectNode toJson() {
    return cutter.writeTo(Operation.json(OP).put("columnName", column).put("keyColumnName", key));
  }

  /** Gives the source of each new row, its cell, and whether that is a piece. */
  private record Spill(Cutter cutter, List<Carry> carries) implements BlockFunction {
    @Override
    public int outputs() {
      return 3;
    }

    @Override
    public List<Vector> compute(Block block) {
      Function<String, String[]> cut = cutter.open(0, Pattern.UNICODE_CHARACTER_CLASS);
      BitSet occupied = BitVector.copyTrueRows(block.input(1));
      Carry carry = carries.get(block.index());
      var rows = new NewRows();
      rows.waiting.addAll(pieces(carry.cell(), cut).stream().skip(1 + carry.distance()).toList());
      for (int row : BitVector.copyTrueRows(block.input(0)).stream().toArray()) {
        Object cell = block.input(2).get(row);
        if (occupied.get(row)) {
          rows.flush();
          rows.waiting.addAll(pieces(cell, cut));
        }
        rows.add(row, block.input(2).whole(row));
      }
      if (block.index() == carries.size() - 1) {
        rows.flush();
      }
      return rows.vectors();
    }

    /** None for a cell that stays whole. */
    private static List<String> pieces(@Nullable Object cell, Function<String, String[]> cut) {
      if (cell instanceof CellError || !Presence.VISIBLE.passes(cell)) {
        return List.of();
      }
      String[] pieces = cut.apply(String.valueOf(cell));
      return pieces.length < 2 ? List.of() : Arrays.asList(pieces);
    }
  }

  private static final class NewRows {
    private final Deque<String> waiting = new ArrayDeque<>();
    private final IntStream.Builder sources = IntStream.builder();
    private final List<@Nullable Object> cells = new ArrayList<>();
    private final BitSet pieces = new BitSet();

    /** Adds a row that holds the next waiting piece, or else its own cell. */
    void add(int source, @Nullable Object own) {
      pieces.set(cells.size(), !waiting.isEmpty());
      sources.add(source);
      cells.add(waiting.isEmpty() ? own : waiting.remove());
    }

    void flush() {
      while (!waiting.isEmpty()) {
        add(Vector.NO_ROW, null);
      }
    }

    List<Vector> vectors() {
      return List.of(
          Layouts.sources(sources.build()), Vectors.of(cells), new BitVector(pieces, cells.size()));
    }
  }
}
