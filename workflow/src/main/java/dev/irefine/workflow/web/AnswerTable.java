package dev.irefine.workflow.web;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.BroadcastVectors;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.EngineSettings;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.util.ArrayList;
import java.util.List;

/**
 * Broadcasts answers to Spark as they arrive, a small block at a time, so that they can be joined
 * to the rows on any machine. Any thread may add to it.
 */
final class AnswerTable {
  static final String QUERY = "question";
  static final String ANSWER = "answer";
  private static final long MAX_CHARACTERS = 4 << 20;

  private final Engine engine;
  private final List<BroadcastVectors> blocks = new ArrayList<>();
  private final List<String> queries = new ArrayList<>();
  private final List<Object> answers = new ArrayList<>();
  private long characters;

  AnswerTable(Engine engine) {
    this.engine = engine;
  }

  synchronized void add(String query, Object answer) {
    queries.add(query);
    answers.add(answer);
    characters += query.length() + answer.toString().length();
    if (characters >= MAX_CHARACTERS || queries.size() >= EngineSettings.BLOCK_ROWS) {
      flush();
    }
  }

  synchronized GridState build() {
    flush();
    List<ColumnVersion> columns =
        engine.generate(new FromBroadcast(List.copyOf(blocks)), blocks.size());
    return GridState.of(
        List.of(new Column(QUERY, columns.get(0)), new Column(ANSWER, columns.get(1))),
        RowSet.of(engine, columns.get(0)));
  }

  private void flush() {
    blocks.add(engine.broadcast(List.of(Vectors.flat(queries.toArray()), Vectors.of(answers))));
    queries.clear();
    answers.clear();
    characters = 0;
  }

  private record FromBroadcast(List<BroadcastVectors> blocks) implements BlockFunction {
    @Override
    public int outputs() {
      return 2;
    }

    @Override
    public List<Vector> compute(Block block) {
      return blocks.get(block.index()).vectors();
    }
  }
}
