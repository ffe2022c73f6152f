package dev.irefine.formats.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.irefine.formats.export.CellText;
import dev.irefine.formats.export.ExportWarnings;
import dev.irefine.formats.export.RowBlock;
import dev.irefine.formats.export.TextExport;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.vector.TextVector;
import dev.irefine.model.vector.Vectors;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes each row as an object on one line, with a member for every column. */
record JsonObjects(List<String> names) implements TextExport.Renderer {
  private static final ExportWarnings.Kind ERROR =
      new ExportWarnings.Kind(
          "cell", "JSON has no errors, so the message was written as text in {}.");
  private static final ExportWarnings.Kind NOT_FINITE =
      new ExportWarnings.Kind(
          "cell", "JSON has no NaN or Infinity, so that word was written as text in {}.");

  @Override
  public TextExport.RowText open(RowBlock block, ExportWarnings exportWarnings) {
    exportWarnings.add(ERROR, count(block, CellError.class::isInstance));
    exportWarnings.add(NOT_FINITE, count(block, JsonObjects::isNotFinite));
    List<String> keys = names.stream().map(name -> toJson(name) + ":").toList();
    List<IntFunction<String>> values =
        IntStream.range(0, keys.size())
            .mapToObj(column -> block.formatted(column, JsonObjects::toJson))
            .toList();
    return (row, text) -> {
      for (int i = 0; i < keys.size(); i++) {
        text.append(i == 0 ? '{' : ',').append(keys.get(i)).append(values.get(i).apply(row));
      }
      text.append('}');
    };
  }

  private static String toJson(@Nullable Object cell) {
    if (cell == null || cell instanceof Boolean || (cell instanceof Number && !isNotFinite(cell))) {
      return cell == null ? "null" : CellText.of(cell);
    }
    var text = new StringBuilder("\"");
    JsonStringEncoder.getInstance().quoteAsString(Cells.label(cell), text);
    return text.append('"').toString();
  }

  private static boolean isNotFinite(@Nullable Object cell) {
    return cell instanceof Double number && !Double.isFinite(number);
  }

  private static long count(RowBlock block, Predicate<@Nullable Object> test) {
    long count = 0;
    for (var column : block.columns()) {
      if (!(column instanceof TextVector)) {
        BitSet rows = Vectors.rowsWhere(column, test);
        rows.and(block.rows());
        count += rows.cardinality();
      }
    }
    return count;
  }
}
