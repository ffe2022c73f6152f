package dev.irefine.grid.format.template;

import dev.irefine.grid.cell.CellError;
import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.compute.Formula;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.Draft;
import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.format.Exported;
import dev.irefine.grid.format.export.Caveats;
import dev.irefine.grid.format.export.RowBlock;
import dev.irefine.grid.format.export.TextExport;
import dev.irefine.grid.grel.Dependencies;
import dev.irefine.grid.state.Column;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.RowSet;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A file's worth of templating. Each hole is computed as a column, and the rows of those columns
 * are then written like any other text.
 *
 * @param prefix plain text, as are the separator and the suffix
 */
public record Template(String prefix, RowTemplate row, String separator, String suffix) {
  /**
   * Fills a draft.
   *
   * @param rows those to write. Expressions see the whole grid, and so number rows as it does
   */
  public Exported write(
      GridState grid, RowSet rows, Circumstances circumstances, Draft draft, ExportOptions options)
      throws IOException {
    List<RowTemplate.Hole> holes = row.holes();
    List<Column> values =
        IntStream.range(0, holes.size())
            .mapToObj(i -> compute(holes.get(i), "hole " + i, grid, circumstances))
            .toList();
    var filler = new Filler(row.texts(), holes.stream().map(RowTemplate.Hole::written).toList());
    return new TextExport(prefix, filler, separator, suffix)
        .write(grid.withColumns(values).withRows(rows), draft, options)
        .warning(row.warnings());
  }

  private static Column compute(
      RowTemplate.Hole hole, String name, GridState grid, Circumstances circumstances) {
    Dependencies reads = hole.expression().dependencies();
    if (reads.reads(Dependencies.Aspect.OWN_CELL)) {
      throw new Refusal(
          "fill the template",
          hole.written() + " has no column for value to read. Name one, as in cells.city.value.");
    }
    reads.columns().forEach(grid::indexOf);
    return new Column(name, new Formula(hole.expression(), "", grid, circumstances).values());
  }

  private record Filler(List<String> texts, List<String> holes) implements TextExport.Renderer {
    @Override
    public TextExport.RowText open(RowBlock block, Caveats caveats) {
      List<Nulls> nulls = holes.stream().map(hole -> new Nulls(hole, caveats)).toList();
      return (row, text) -> {
        for (int hole = 0; hole < holes.size(); hole++) {
          text.append(texts.get(hole));
          append(block.cell(row, hole), nulls.get(hole), text);
        }
        text.append(texts.get(holes.size()));
      };
    }

    /** As in OpenRefine, an array is its elements end to end, and a blank or an error is "null". */
    private static void append(@Nullable Object value, Nulls nulls, StringBuilder text) {
      if (value instanceof List<?> elements) {
        elements.forEach(element -> append(element, nulls, text));
      } else if (value instanceof CellError error) {
        nulls.caveats.add(nulls.failed, () -> "The first error: " + error.message());
        text.append("null");
      } else {
        nulls.caveats.add(nulls.blank, value == null ? 1 : 0);
        text.append(value);
      }
    }
  }

  /** Where one hole's nulls are counted. */
  private record Nulls(Caveats.Kind blank, Caveats.Kind failed, Caveats caveats) {
    Nulls(String hole, Caveats caveats) {
      this(
          new Caveats.Kind(
              "time",
              hole
                  + " had no value {}, and gave the word null. forNonBlank(x, v, v, \"\") gives nothing instead."),
          new Caveats.Kind("time", hole + " failed {}, and gave the word null."),
          caveats);
    }
  }
}
