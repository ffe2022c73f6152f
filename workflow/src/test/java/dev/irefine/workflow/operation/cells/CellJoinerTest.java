package dev.irefine.workflow.operation.cells;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.EngineSettings;
import dev.irefine.engine.spark.Logging;
import dev.irefine.engine.spark.ThreadEngine;
import dev.irefine.engine.state.Offsets;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CellJoinerTest {
  private static final List<Object> CELLS = Arrays.asList(null, "", " ", "a", "é😀");

  @Test
  void flatTextAndOtherVectorsJoinAsTheDefinitionSays() {
    EngineSettings settings = EngineSettings.from(System.getenv());
    // A vector that spills needs Spark's folder.
    Logging.toFile(settings);
    Engine.start(settings);
    var random = new Random(1);
    for (int trial = 0; trial < 300; trial++) {
      int size = 1 + random.nextInt(12);
      var cells = new Object[size];
      Arrays.setAll(cells, row -> CELLS.get(random.nextInt(CELLS.size())));
      BitSet live = Vectors.rowsWhere(size, row -> random.nextInt(5) > 0);
      BitSet heads = Vectors.rowsWhere(size, row -> live.get(row) && random.nextInt(3) == 0);
      String separator = List.of("", "; ", "·", "\uD83D").get(random.nextInt(4));
      int blockRows = 1 + random.nextInt(size);
      List<Object> expected = byDefinition(cells, live, heads, separator);

      for (boolean flat : new boolean[] {true, false}) {
        var blocks = new ArrayList<List<Vector>>();
        for (int from = 0; from < size; from += blockRows) {
          int to = Math.min(size, from + blockRows);
          Object[] own = Arrays.copyOfRange(cells, from, to);
          blocks.add(
              List.of(
                  new BitVector(live.get(from, to), own.length),
                  new BitVector(heads.get(from, to), own.length),
                  flat ? Vectors.flat(own) : Vectors.of(own)));
        }
        assertThat(ThreadEngine.attempt(settings, engine -> joined(engine, blocks, separator)))
            .hasValue(expected);
      }
    }
  }

  private static List<Object> joined(Engine engine, List<List<Vector>> blocks, String separator) {
    List<ColumnVersion> inputs = engine.generate(new Given(blocks, 3), blocks.size());
    Offsets heads = new RowSet(engine, inputs.get(0), inputs.get(1)).offsets();
    var cells = new ArrayList<Object>();
    for (Vector block :
        engine.query(
            read -> read.input(0),
            engine.derive(new CellJoiner(separator, heads, inputs), inputs))) {
      IntStream.range(0, block.size()).forEach(row -> cells.add(block.get(row)));
    }
    return cells;
  }

  private static List<Object> byDefinition(
      Object[] cells, BitSet live, BitSet heads, String separator) {
    var joined = new ArrayList<>(Arrays.asList(cells));
    for (int head : heads.stream().toArray()) {
      int[] group = live.stream().filter(row -> heads.previousSetBit(row) == head).toArray();
      if (group.length > 1) {
        Arrays.stream(group).forEach(row -> joined.set(row, null));
        joined.set(
            head,
            Arrays.stream(group)
                .mapToObj(row -> (String) cells[row])
                .filter(Cells::hasData)
                .collect(Collectors.joining(separator)));
      }
    }
    return joined;
  }

  private record Given(List<List<Vector>> blocks, int outputs) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      return blocks.get(block.index());
    }
  }
}
