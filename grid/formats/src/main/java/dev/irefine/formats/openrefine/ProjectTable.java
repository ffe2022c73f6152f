package dev.irefine.formats.openrefine;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Suppliers;
import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.rows.RowFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.formats.error.FileMessages;
import dev.irefine.formats.lines.LineReader;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.stream.RowSink;
import dev.irefine.formats.stream.RowStream;
import dev.irefine.formats.stream.SparseRows;
import dev.irefine.formats.stream.StreamedTable;
import dev.irefine.formats.text.LineRange;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.Json;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.recon.Recon;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Loads the rows of a project. The pool is loaded as a second table and joined to the cells, so
 * neither has to fit in memory.
 */
record ProjectTable(Engine engine, ProjectHeader header) {
  private static final String STARRED = "starred";
  private static final String FLAGGED = "flagged";
  private static final String VALUE = "value ";
  private static final String RECON_ID = "recon ";

  GridState load(LineRange data, Supplier<LineRange> poolFile) {
    GridState raw = table(new Rows(data, header));
    Supplier<GridState> pool = Suppliers.memoize(() -> table(new ReconPool(poolFile.get())));
    var columns = new ArrayList<Column>();
    header
        .cellIndices()
        .forEach(
            (name, index) -> {
              ColumnVersion cells = raw.cells(VALUE + index);
              boolean reconciled = raw.has(RECON_ID + index);
              columns.add(
                  new Column(
                      name,
                      reconciled
                          ? withRecon(raw, cells, raw.cells(RECON_ID + index), pool.get())
                          : cells));
            });
    return new GridState(columns, raw.rows(), mask(raw, STARRED), mask(raw, FLAGGED));
  }

  private GridState table(RowStream rows) {
    return new StreamedTable(engine, LoadOptions.DEFAULT.keepBlankRows(), "")
        .named(List.of(rows))
        .grid();
  }

  private ColumnVersion mask(GridState raw, String column) {
    return Masks.where(engine, raw.cells(column), BlankRule.NOT_NULL);
  }

  private ColumnVersion withRecon(
      GridState raw, ColumnVersion cells, ColumnVersion ids, GridState pool) {
    HashJoin.Side referring = HashJoin.Side.keyed(raw.rows(), List.of(ids));
    HashJoin found =
        HashJoin.of(
            referring,
            HashJoin.Side.keyed(pool.rows(), List.of(pool.cells(ReconPool.ID))),
            List.of(pool.cells(ReconPool.JSON)));
    long missing = referring.rows().remove(found.atLeast(engine, 1)).count();
    if (missing > 0) {
      throw FileMessages.damaged(
          new IOException("it lacks the reconciliation data of " + Words.count(missing, "cell")));
    }
    return new AttachRecon().over(engine, List.of(cells, found.taken().get(0)));
  }

  private record AttachRecon() implements RowFunction {
    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      return cells.get(1) instanceof String json
          ? ReconciledCell.of(cells.get(0), Recon.read(new JsonFields(Json.parse(json))))
          : cells.get(0);
    }
  }

  private record Rows(LineRange data, ProjectHeader header) implements RowStream {
    @Override
    public void read(RowSink sink) throws IOException {
      var lines = new LineReader(data);
      for (long line = 0; line < header.lines(); line++) {
        ProjectHeader.next(lines);
      }
      Collection<Integer> indices = header.cellIndices().values();
      var rows =
          new SparseRows(
              sink,
              Stream.concat(
                      Stream.of(STARRED, FLAGGED), indices.stream().map(index -> VALUE + index))
                  .toList());
      for (long row = 0; row < header.rows(); row++) {
        JsonNode json = ProjectHeader.json(ProjectHeader.next(lines));
        for (String mark : List.of(STARRED, FLAGGED)) {
          rows.put(mark, json.path(mark).asBoolean() ? true : null);
        }
        for (int index : indices) {
          JsonNode cell = json.path("cells").path(index);
          rows.put(VALUE + index, OpenRefineJson.readValue(cell));
          if (cell.hasNonNull("r")) {
            rows.put(RECON_ID + index, cell.get("r").asText());
          }
        }
        rows.endRow();
      }
      rows.finish();
    }
  }
}
