package dev.irefine.formats.marc;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.formats.stream.RowSink;
import dev.irefine.formats.stream.RowStream;
import dev.irefine.formats.stream.SparseRows;
import dev.irefine.formats.stream.StreamedTable;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Predicate;
import org.marc4j.marc.ControlField;
import org.marc4j.marc.DataField;
import org.marc4j.marc.Record;
import org.marc4j.marc.Subfield;
import org.marc4j.marc.VariableField;

/** Lays MARC records out in {@link MarcColumns}. */
final class MarcLoad {
  private final SparseRows rows;
  private long records;
  private long emptyValues;

  private MarcLoad(RowSink sink) {
    rows = new SparseRows(sink, List.of(MarcColumns.LEADER, MarcColumns.ORDER));
  }

  /** Reads the records of a file, in a task, for as long as the receiver returns true. */
  interface Reader extends Serializable {
    void read(Predicate<Record> receiver) throws IOException;
  }

  static LoadResult load(Engine engine, LoadOptions options, String summary, Reader reader) {
    RowStream stream =
        sink -> {
          var load = new MarcLoad(sink);
          reader.read(load::add);
          load.finish(sink);
        };
    LoadResult loaded = new StreamedTable(engine, options, summary).named(List.of(stream));
    GridState grid = loaded.grid();
    return loaded.with(
        grid.projecting(grid.names().stream().sorted(MarcColumns.SORTED).toList())
            .withRecordColumns(List.of(MarcColumns.LEADER, MarcColumns.ORDER)));
  }

  private boolean add(Record record) {
    records++;
    var cells = new ArrayList<Map<String, String>>();
    var nextRowOfTag = new HashMap<String, Integer>();
    var order = new StringJoiner(" ");
    for (VariableField field : record.getVariableFields()) {
      String tag = field.getTag();
      int top = nextRowOfTag.getOrDefault(tag, 0);
      int height = 1;
      var entry = new StringBuilder(tag);
      if (field instanceof DataField data) {
        String indicators = "" + data.getIndicator1() + data.getIndicator2();
        put(cells, top, MarcColumns.indicators(tag), indicators.replace(' ', MarcColumns.BLANK));
        Multiset<Character> codes = HashMultiset.create();
        for (Subfield subfield : data.getSubfields()) {
          if (hasData(subfield.getData())) {
            int repeat = codes.add(subfield.getCode(), 1);
            put(
                cells,
                top + repeat,
                MarcColumns.subfield(tag, subfield.getCode()),
                subfield.getData());
            entry.append('$').append(subfield.getCode());
            height = Math.max(height, repeat + 1);
          }
        }
      } else if (hasData(((ControlField) field).getData())) {
        put(cells, top, tag, ((ControlField) field).getData());
      }
      nextRowOfTag.put(tag, top + height);
      order.add(entry);
    }
    rows.put(MarcColumns.LEADER, record.getLeader().marshal());
    rows.put(MarcColumns.ORDER, order.toString());
    boolean wanted = true;
    for (Map<String, String> row : cells.isEmpty() ? List.of(Map.<String, String>of()) : cells) {
      row.forEach(rows::put);
      wanted = wanted && rows.endRow();
    }
    return wanted;
  }

  private boolean hasData(String value) {
    emptyValues += value.isEmpty() ? 1 : 0;
    return !value.isEmpty();
  }

  private void put(List<Map<String, String>> cells, int row, String column, String value) {
    if (!MarcColumns.FIELD.matcher(column).matches()) {
      throw new Refusal(
          "load",
          "record %s has the field \"%s\", whose tag or code MARC does not allow. Correct that record."
              .formatted(Words.number(records), column));
    }
    while (cells.size() <= row) {
      cells.add(new HashMap<>());
    }
    cells.get(row).put(column, value);
  }

  private void finish(RowSink sink) {
    if (records == 0) {
      throw new Refusal("load", "it holds no MARC record. Check that it is the right file.");
    }
    rows.finish();
    sink.note("Read " + Words.count(records, "MARC record") + ".");
    if (emptyValues > 0) {
      sink.note("Left out " + Words.count(emptyValues, "empty subfield") + ".");
    }
  }
}
