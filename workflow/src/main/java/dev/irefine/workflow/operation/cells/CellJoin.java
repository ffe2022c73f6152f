package dev.irefine.workflow.operation.cells;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.cell.Cells;
import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.rows.Layouts;
import dev.irefine.grid.rows.Presence;
import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.BlockFunction;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.Column;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.Offsets;
import dev.irefine.grid.state.RowSet;
import dev.irefine.grid.vector.BitVector;
import dev.irefine.grid.vector.Vector;
import dev.irefine.grid.vector.Vectors;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.operation.AcrossRows;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.RowEffect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Joins the cells of each row that has a key with those of the keyless rows below it, and removes
 * the rows that this leaves empty. A row with none below it keeps its cell, type and all.
 */
public record CellJoin(String column, String key, String separator) implements Operation {
  public static final String OP = "core/multivalued-cell-join";

  public static CellJoin read(Fields json) {
    return new CellJoin(
        json.text("columnName"), json.text("keyColumnName"), json.text("separator"));
  }

  @Override
  public String title() {
    return "join the cells of " + Operation.quote(column);
  }

  @Override
  public String description() {
    return title() + " with \"" + separator + '"';
  }

  @Override
  public Change apply(GridState grid, Circumstances circumstances) {
    RowSet heads = Presence.VISIBLE.in(grid.rows(), grid.cells(key));
    List<Version> inputs = List.of(grid.rows().live(), heads.live(), grid.cells(column));
    Layouts.store(grid.engine(), inputs);
    List<Version> outputs =
        grid.engine().derive(new Gather(separator, heads.offsets(), inputs), inputs);
    GridState joined = grid.withCells(column, outputs.get(0));
    RowSet touched = grid.rows().keep(outputs.get(1));
    RowSet filled =
        Presence.VISIBLE.inAny(touched, joined.columns().stream().map(Column::cells).toList());
    return new Change(
        joined.withRows(grid.rows().remove(touched.remove(filled.live()).live())),
        new RowEffect(
            heads.keep(touched.live()).live(),
            count -> "joined " + column + " into " + Words.count(count, "cell"),
            List.of(column)));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return AcrossRows.byRecordKey(before).transforms(column).reads(key).writes(Resource.ROW_SET);
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new CellJoin(
        names.getOrDefault(column, column), names.getOrDefault(key, key), separator);
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(OP)
        .put("columnName", column)
        .put("keyColumnName", key)
        .put("separator", separator);
  }

  /**
   * Gives the new cells and the rows that it touched. A block's last group reads on through the
   * blocks below, so no text passes through the driver.
   *
   * @param consults its own inputs
   */
  private record Gather(String separator, Offsets heads, List<Version> consults)
      implements BlockFunction {
    @Override
    public int outputs() {
      return 2;
    }

    @Override
    public List<Vector> compute(Block block) {
      var own = Part.of(block.inputs());
      var cells = new @Nullable Object[own.cells.size()];
      Arrays.setAll(cells, own.cells::whole);
      var touched = new BitSet();
      boolean underHead = heads.start(block.index()) > 0;
      for (int row : own.live.stream().toArray()) {
        if (own.heads.get(row)) {
          underHead = true;
          List<@Nullable Object> group = group(block, own, row);
          if (group.size() > 1) {
            cells[row] =
                group.stream()
                    .filter(Cells::hasData)
                    .map(String::valueOf)
                    .collect(joining(separator));
            touched.set(row);
          }
        } else if (underHead) {
          cells[row] = null;
          touched.set(row);
        }
      }
      return List.of(Vectors.of(cells), new BitVector(touched, cells.length));
    }

    private List<@Nullable Object> group(Block block, Part own, int head) {
      var group = new ArrayList<@Nullable Object>();
      group.add(own.cells.get(head));
      boolean ended = own.collect(head + 1, group);
      for (int next = block.index() + 1; !ended && next < heads.blocks(); next++) {
        int below = next;
        ended =
            Part.of(consults.stream().map(input -> block.read(input, below)).toList())
                .collect(0, group);
      }
      return group;
    }
  }

  private record Part(BitSet live, BitSet heads, Vector cells) {
    static Part of(List<Vector> inputs) {
      return new Part(
          BitVector.copyTrueRows(inputs.get(0)),
          BitVector.copyTrueRows(inputs.get(1)),
          inputs.get(2));
    }

    /** Adds the cells from a row up to the next head, and tells whether it met one. */
    boolean collect(int from, List<@Nullable Object> group) {
      int row = live.nextSetBit(from);
      for (; row >= 0 && !heads.get(row); row = live.nextSetBit(row + 1)) {
        group.add(cells.get(row));
      }
      return row >= 0;
    }
  }
}
