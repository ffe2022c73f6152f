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
 * The template for a whole file. Each placeholder is computed as a column, and those columns are then written as a {@link TextExport}.
 * @param prefix plain text, as are the separator and the suffix
 */
public record Template(String prefix, RowTemplate row, String separator, String suffix) {
  /**
 * Writes the filled template to the output file.
 * @param rows the rows to write. Expressions see the whole grid, so {@code rowIndex} counts all its rows
 */
  public ExportResult write(
      GridState grid,
      RowSet rows,
      EvaluationContext evaluationContext,
      AtomicFile draft,
      ExportOptions options)
      throws IOException {
    var columns = new ArrayList<Column>();
    var holes = new ArrayList<Computed>();
    for (RowTemplate.Hole hole : row.holes()) {
      int result = columns.size();
      columns.add(compute(hole, "column " + result, grid, evaluationContext));
      for (String input : hole.expression().dependencies().columns()) {
        columns.add(new Column("column " + columns.size(), grid.cells(input)));
      }
      holes.add(new Computed(hole.written(), result, columns.size()));
    }
    return new TextExport(prefix, new Filler(row.texts(), holes), separator, suffix)
        .write(grid.withColumns(columns).withRows(rows), draft, options);
  }

  private static Column compute(
      RowTemplate.Hole hole, String name, GridState grid, EvaluationContext evaluationContext) {
    Dependencies reads = hole.expression().dependencies();
    if (reads.reads(Dependencies.Aspect.OWN_CELL)) {
      throw new Refusal(
          "fill the template",
          hole.written() + " has no column for value to read. Name one, as in cells.city.value.");
    }
    reads.columns().forEach(grid::indexOf);
    return new Column(
        name, new GridExpression(hole.expression(), "", grid, evaluationContext).values());
  }

  private record Filler(List<String> texts, List<Computed> holes) implements TextExport.Renderer {
    @Override
    public TextExport.RowText open(RowBlock block, ExportWarnings exportWarnings) {
      return (row, text) -> {
        for (int i = 0; i < holes.size(); i++) {
          Computed hole = holes.get(i);
          hole.append(block.cell(row, hole.result), block, row, text.append(texts.get(i)));
        }
        text.append(texts.get(holes.size()));
      };
    }
  }

  /**
 * Where a placeholder's values are among the columns of a block.
 * @param result the column of its results. The columns that it reads follow, up to {@code end}
 */
  private record Computed(String written, int result, int end) implements Serializable {
    /**
 * Appends a result, or each element of an array. Null writes nothing, and so does an error if every input cell is blank.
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
