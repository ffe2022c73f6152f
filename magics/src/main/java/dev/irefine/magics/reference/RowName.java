package dev.irefine.magics.reference;

import dev.irefine.analysis.facet.Facet;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.analysis.facet.SpecialChoice;
import dev.irefine.analysis.facet.TextFacet;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.Records;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.syntax.Option;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.text.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Names a row by what it holds, so that the name survives a sort or the removal of other rows.
 *
 * @param key the label of the row's cell in each of some columns. It is empty for a row of errors
 *     alone, which only its number can name
 * @param nth which of several rows with that key is meant, from 1; or 0 if there must be only one
 * @param below how many rows further down, within that row's record
 */
public record RowName(Map<String, String> key, long nth, long below) {
  public static final Option ROW =
      Option.of(
          "--row COLUMN [VALUE...]",
          "take only the row that has this value in this column, as in `--row id 1042`. Add more"
              + " pairs of a column and a value if one pair fits several rows. A number alone is"
              + " the row's number, starting at 1");
  public static final Option NTH =
      Option.of("--nth N", "with `--row`: if several rows fit, take the Nth of them");
  public static final Option BELOW =
      Option.of(
          "--below N", "with `--row`: take the row that is N rows further down in its record");
  public static final List<Option> OPTIONS = List.of(ROW, NTH, BELOW);

  /** The name that a magic's options give, unless they give none or a row's number. */
  public static Optional<RowName> read(Arguments arguments) {
    List<String> words = arguments.texts(ROW);
    if (words.size() < 2) {
      if (arguments.has(NTH) || arguments.has(BELOW)) {
        throw arguments.misuse("--nth and --below go only with --row COLUMN VALUE.");
      }
      return Optional.empty();
    }
    var key = new LinkedHashMap<String, String>();
    for (int i = 0; i < words.size(); i += 2) {
      if (i + 1 == words.size() || key.put(words.get(i), words.get(i + 1)) != null) {
        throw arguments.misuse("--row takes each column once, followed by its value.");
      }
    }
    return Optional.of(
        new RowName(
            key,
            arguments.number(NTH, 1, Long.MAX_VALUE).orElse(0L),
            arguments.number(BELOW, 1, Integer.MAX_VALUE).orElse(0L)));
  }

  /** The name behind a selection that {@link #selection} made. */
  public static Optional<RowName> of(Selection selection) {
    var key = new LinkedHashMap<String, String>();
    for (Facet facet : selection.facets()) {
      if (facet instanceof TextFacet text) {
        key.put(
            text.input().column(),
            text.chosen().isEmpty() ? "" : Cells.label(text.chosen().get(0)));
      }
    }
    return Optional.of(new RowName(key, 0, 0)).filter(name -> name.selection().equals(selection));
  }

  /** Adds the options that {@link #read} reads. */
  public MagicText addTo(MagicText magic) {
    if (key.isEmpty()) {
      return magic.option(ROW.name(), Long.toString(nth + below));
    }
    var words = new ArrayList<String>();
    key.forEach((column, label) -> words.addAll(List.of(column, label)));
    return magic
        .option(ROW.name(), words)
        .when(nth > 0, NTH.name(), Long.toString(nth))
        .when(below > 0, BELOW.name(), Long.toString(below));
  }

  /** Whether the key alone finds the row, so that the order of the rows does not matter. */
  public boolean isKeyAlone() {
    return nth == 0 && below == 0;
  }

  /** Selects the rows that have the key. */
  public Selection selection() {
    return new Selection(
        key.entrySet().stream().map(cell -> facet(cell.getKey(), cell.getValue())).toList(),
        Mode.ROWS);
  }

  /** The row's index, from 0. Refuses unless the name fits exactly one row. */
  public long find(GridState grid) {
    key.keySet().forEach(grid::indexOf);
    RowSet rows = rows(grid);
    String action = "find the row" + selection().clause();
    if (rows.count() == 0 || rows.count() < nth) {
      throw new Refusal(
          action,
          "%s. A step above may have changed or removed it. Correct --row, or delete this line."
              .formatted(
                  nth > 1 ? "there are fewer than " + nth + " such rows" : "there is no such row"));
    } else if (nth == 0 && rows.count() > 1) {
      throw new Refusal(
          action,
          "there are %s like that. Add another column and its value to --row, or choose one with --nth."
              .formatted(Words.count(rows.count(), "row")));
    }
    long index = indexOf(grid, rows, Math.max(0, nth - 1));
    if (below > 0 && index + below >= endOfRecord(grid, index)) {
      throw new Refusal(
          action,
          "its record has no row " + below + " below it. Correct --below, or delete this line.");
    }
    return index + below;
  }

  RowSet rows(GridState grid) {
    return selection().rows(grid, EvaluationContext.alone(""));
  }

  /** The index in the grid of one of some rows, counted from 0. */
  static long indexOf(GridState grid, RowSet rows, long rank) {
    return Page.of(grid.withColumns(List.of()), rows, rank, 1).lines().get(0).index();
  }

  /** How many of some rows stand at an index or above it. It takes a binary search. */
  static long countUpTo(GridState grid, RowSet rows, long index) {
    long low = 0;
    for (long high = rows.count(); low < high; ) {
      long middle = (low + high) >>> 1;
      if (indexOf(grid, rows, middle) <= index) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private static long endOfRecord(GridState grid, long index) {
    RowSet starts = Records.of(grid).firstRows();
    long next = countUpTo(grid, starts, index);
    return next == starts.count() ? grid.rows().count() : indexOf(grid, starts, next);
  }

  /** Takes a label as text, as a number and as a boolean, so that a conversion keeps the name. */
  private static Facet facet(String column, String label) {
    var values = new ArrayList<Object>(label.isEmpty() ? List.of() : List.of(label));
    Object typed = label.matches("true|false") ? Boolean.valueOf(label) : Numbers.parse(label);
    if (typed != null && Cells.label(typed).equals(label)) {
      values.add(typed);
    }
    Set<SpecialChoice> blank = label.isEmpty() ? Set.of(SpecialChoice.BLANK) : Set.of();
    return new TextFacet(column, ColumnExpression.of(column), values, blank, Set.of(), false);
  }
}
