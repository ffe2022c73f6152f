package dev.irefine.formats.template;

import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.evaluation.GridExpression;
import dev.irefine.expressions.grel.Dependencies;
import dev.irefine.formats.export.CellText;
import dev.irefine.formats.export.ExportWarnings;
import dev.irefine.formats.export.RowBlock;
import dev.irefine.formats.export.TextExport;
import dev.irefine.formats.spi.AtomicFile;
import dev.irefine.formats.spi.ExportOptions;
import dev.irefine.formats.spi.ExportResult;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The template for a whole file. Each placeholder is computed as a column, and those columns are
 * then written as a {@link TextExport}.
 *
 * @param prefix plain text, as are the separator and the suffix
 */
public record Template(String prefix, RowTemplate row, String separator, String suffix) {
  /**
   * Writes the filled template to the output file.
   *
   * @param rows the rows to write. Expressions see the whole grid, so {@code rowIndex} counts all
   *     its rows
   */
  public ExportResult write(
      GridState grid,
      RowSet rows,
      EvaluationContext evaluationContext,
      AtomicFile output,
      ExportOptions options)
      throws IOException {
    var columns = new ArrayList<Column>();
    var placeholders = new ArrayList<Computed>();
    for (RowTemplate.Placeholder placeholder : row.placeholders()) {
      int result = columns.size();
      columns.add(compute(placeholder, "column " + result, grid, evaluationContext));
      for (String input : placeholder.expression().dependencies().columns()) {
        columns.add(new Column("column " + columns.size(), grid.cells(input)));
      }
      placeholders.add(new Computed(placeholder.written(), result, columns.size()));
    }
    return new TextExport(prefix, new RowRenderer(row.texts(), placeholders), separator, suffix)
        .write(grid.withColumns(columns).withRows(rows), output, options);
  }

  private static Column compute(
      RowTemplate.Placeholder placeholder,
      String name,
      GridState grid,
      EvaluationContext evaluationContext) {
    Dependencies reads = placeholder.expression().dependencies();
    if (reads.reads(Dependencies.Aspect.OWN_CELL)) {
      throw new Refusal(
          "fill the template",
          placeholder.written()
              + " uses value, but does not say of which column. Name the column, as in cells.city.value.");
    }
    reads.columns().forEach(grid::indexOf);
    return new Column(
        name, new GridExpression(placeholder.expression(), "", grid, evaluationContext).values());
  }

  private record RowRenderer(List<String> texts, List<Computed> placeholders)
      implements TextExport.Renderer {
    @Override
    public TextExport.RowText open(RowBlock block, ExportWarnings exportWarnings) {
      return (row, text) -> {
        for (int i = 0; i < placeholders.size(); i++) {
          Computed placeholder = placeholders.get(i);
          placeholder.append(
              block.cell(row, placeholder.result), block, row, text.append(texts.get(i)));
        }
        text.append(texts.get(placeholders.size()));
      };
    }
  }

  /**
   * Where a placeholder's values are among the columns of a block.
   *
   * @param result the column of its results. The columns that it reads follow, up to {@code end}
   */
  private record Computed(String written, int result, int end) implements Serializable {
    /**
     * Appends a result, or each element of an array. Null writes nothing, and so does an error if
     * every input cell is blank.
     */
    void append(@Nullable Object value, RowBlock block, int row, StringBuilder text) {
      if (value instanceof List<?> elements) {
        elements.forEach(element -> append(element, block, row, text));
      } else if (!(value instanceof CellError error)) {
        text.append(value instanceof Double ? CellText.of(value) : Objects.toString(value, ""));
      } else if (!readsOnlyBlanks(block, row)) {
        throw new Refusal(
            "fill the template",
            "%s gives an error in %s: %s. Correct the cell, or say what to write there, as in {{forNonBlank(EXPRESSION, v, v, \"\")}}."
                .formatted(written, block.place(row), error.message()));
      }
    }

    private boolean readsOnlyBlanks(RowBlock block, int row) {
      return result + 1 < end
          && IntStream.range(result + 1, end)
              .allMatch(input -> Cells.isBlank(block.cell(row, input)));
    }
  }
}
