package dev.irefine.grid.api;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockQuery;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.UserJobs;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Offsets;
import dev.irefine.engine.state.RowSet;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.formats.stream.RowStream;
import dev.irefine.formats.stream.StreamedTable;
import dev.irefine.formats.table.ColumnNames;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.vector.BitVector;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;

/** Turns a grid into an RDD of rows, and an RDD of rows into a grid. */
final class RowRdds {
  private RowRdds() {}

  static JavaRDD<Row> of(GridState grid, RowSet wanted) {
    var inputs = new ArrayList<ColumnVersion>();
    grid.columns().forEach(column -> inputs.add(column.cells()));
    Collections.addAll(inputs, grid.rows().live(), wanted.live());
    return new UserJobs(grid.engine()).rdd(new Read(grid.names(), grid.rows().offsets()), inputs);
  }

  static LoadResult toGrid(Engine engine, List<String> columns, JavaRDD<? extends List<?>> rows) {
    List<String> names = List.copyOf(columns);
    if (names.isEmpty() || !ColumnNames.of(names, names.size()).equals(names)) {
      throw new Refusal(
          "create the project",
          "its columns are "
              + names
              + ". Give at least one name, and none that is blank, padded or repeated.");
    }
    var jobs = new UserJobs(engine);
    var streams = new ArrayList<RowStream>();
    // An RDD may have no partition at all, and still the columns must be named.
    streams.add(sink -> sink.name(names));
    for (var part : jobs.keep(rows.map(row -> cells(row, names.size())))) {
      streams.add(
          sink -> {
            sink.name(names);
            part.elements().forEachRemaining(sink::add);
          });
    }
    return new StreamedTable(engine, LoadOptions.DEFAULT.keepBlankRows(), "made in Java")
        .named(streams);
  }

  private static List<@Nullable Object> cells(List<?> row, int width) {
    if (row.size() != width) {
      throw new Refusal(
          "create the project",
          "a row has "
              + Words.count(row.size(), "value")
              + " for "
              + Words.count(width, "column")
              + ". Give null for a blank; Arrays.asList allows that.");
    }
    var cells = new ArrayList<@Nullable Object>(width);
    row.forEach(value -> cells.add(cell(value)));
    return cells;
  }

  private static @Nullable Object cell(@Nullable Object value) {
    if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
      return ((Number) value).longValue();
    } else if (value instanceof Float number) {
      return Double.valueOf(number.toString());
    } else if (value instanceof CharSequence || value instanceof Character) {
      return value.toString();
    } else if (value instanceof LocalDate day) {
      return day.atStartOfDay().atOffset(ZoneOffset.UTC);
    } else if (value instanceof LocalDateTime time) {
      return time.atOffset(ZoneOffset.UTC);
    } else if (value instanceof Instant time) {
      return time.atOffset(ZoneOffset.UTC);
    } else if (value instanceof ZonedDateTime time) {
      return time.toOffsetDateTime();
    } else if (value == null
        || value instanceof Long
        || value instanceof Double
        || value instanceof Boolean
        || value instanceof OffsetDateTime
        || value instanceof CellError) {
      return value;
    }
    throw new Refusal(
        "create the project",
        "a cell cannot hold a "
            + value.getClass().getSimpleName()
            + ". Give text, a long, a double, a boolean or a date.");
  }

  /**
   * Reads a block as rows. The inputs are the columns, the mask of live rows, and the mask of
   * wanted rows.
   */
  private record Read(List<String> columns, Offsets offsets) implements BlockQuery<List<Row>> {
    @Override
    public List<Row> answer(Block block) {
      int width = columns.size();
      BitSet live = BitVector.copyTrueRows(block.input(width));
      BitSet wanted = BitVector.copyTrueRows(block.input(width + 1));
      var rows = new ArrayList<Row>();
      long index = offsets.start(block.index());
      for (int row = live.nextSetBit(0); row >= 0; row = live.nextSetBit(row + 1), index++) {
        if (wanted.get(row)) {
          var values = new @Nullable Object[width];
          for (int column = 0; column < width; column++) {
            values[column] = block.input(column).get(row);
          }
          rows.add(new Row(columns, values, index));
        }
      }
      return rows;
    }
  }
}
