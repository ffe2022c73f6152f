package dev.irefine.magics.cells;

import dev.irefine.grid.facet.Facet;
import dev.irefine.grid.facet.RangeFacet;
import dev.irefine.grid.facet.Reading;
import dev.irefine.grid.facet.Scale;
import dev.irefine.grid.facet.Scale.Kind;
import dev.irefine.grid.facet.ScatterFacet;
import dev.irefine.grid.facet.SearchFacet;
import dev.irefine.grid.facet.Selection;
import dev.irefine.grid.facet.Special;
import dev.irefine.grid.facet.TextFacet;
import dev.irefine.grid.grel.Dependencies;
import dev.irefine.grid.grel.Expression;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Writes a selection as {@code --where} or as {@code %facet} lines, where those select just the
 * same.
 */
public final class FacetSpellings {
  /** A typed label also finds a number, boolean or date, which a recipe's string would not. */
  private static final Pattern AMBIGUOUS =
      Pattern.compile("|true|false|NaN|-?Infinity|[-+]?\\d[-+\\d.:ETZ]*");

  private FacetSpellings() {}

  /** The GREL for {@code --where}, if the selection is that of a step on this column. */
  static Optional<String> condition(Selection selection, String column) {
    if (selection.selecting().size() != 1
        || !(selection.selecting().get(0) instanceof TextFacet facet)
        || !facet.chosen().equals(List.of(true))
        || !facet.selected().isEmpty()
        || facet.inverted()) {
      return Optional.empty();
    }
    Dependencies reads = facet.reading().expression().dependencies();
    boolean anywhere =
        !reads.reads(Dependencies.Aspect.OWN_CELL) && !reads.reads(Dependencies.Aspect.COLUMN_NAME);
    return anywhere || facet.reading().column().equals(column)
        ? Optional.of(facet.reading().expression().effectiveCode())
        : Optional.empty();
  }

  static Optional<List<String>> lines(Selection selection) {
    var lines = new ArrayList<String>();
    var opened = new HashSet<List<Object>>();
    for (Facet facet : selection.selecting()) {
      Reading reading = facet.readings().get(0);
      MagicText magic = of(facet);
      // A second facet of one column and expression would replace the first.
      if (!isExact(facet)
          || !magic.isLine()
          || !opened.add(List.of(reading.column(), reading.expression().code()))) {
        return Optional.empty();
      }
      lines.add(magic.toString());
    }
    return Optional.of(lines);
  }

  /** The magic that opens a facet with its selection. */
  public static MagicText of(Facet facet) {
    var magic =
        new MagicText("facet")
            .values(
                facet.readings().stream()
                    .map(Reading::column)
                    .filter(column -> !column.isEmpty())
                    .toList());
    if (facet instanceof TextFacet text) {
      magic
          .when(!text.chosen().isEmpty(), "--select", text.chosen().toArray())
          .when(text.selected().contains(Special.BLANK), "--blank")
          .when(text.selected().contains(Special.ERROR), "--error");
    } else if (facet instanceof SearchFacet search) {
      SearchFacet.Query query = search.query();
      magic
          .option("--query", query.text())
          .when(query.regex(), "--regex")
          .when(query.caseSensitive(), "--case-sensitive");
    } else if (facet instanceof RangeFacet range) {
      range(range, magic);
    } else if (facet instanceof ScatterFacet scatter) {
      ScatterFacet.Area area = scatter.area();
      magic
          .option("--type", "scatter")
          .when(
              area.inValues(),
              "--range",
              closed(area.left(), area.right()),
              closed(area.bottom(), area.top()));
    }
    Expression expression = facet.readings().get(0).expression();
    magic.when(facet.inverted(), "--invert");
    return expression.isValue() ? magic : magic.evaluating(expression);
  }

  /** Whether its magic selects the same rows in any table. */
  private static boolean isExact(Facet facet) {
    Reading reading = facet.readings().get(0);
    if (reading.column().isEmpty()
        && reading.expression().dependencies().reads(Dependencies.Aspect.OWN_CELL)) {
      return false;
    } else if (facet instanceof TextFacet text) {
      return text.chosen().stream()
          .noneMatch(value -> value instanceof String label && AMBIGUOUS.matcher(label).matches());
    } else if (facet instanceof RangeFacet range) {
      return !range.kinds().isEmpty() && range.from() <= range.to();
    }
    return facet instanceof SearchFacet;
  }

  private static void range(RangeFacet range, MagicText magic) {
    boolean dates = range.scale() == Scale.DATES;
    Set<Kind> kinds = range.selects() ? range.kinds() : Set.of();
    magic
        .option("--type", dates ? "date" : "number")
        .when(
            kinds.contains(Kind.ON_SCALE),
            "--range",
            bound(range.from(), dates) + ".." + bound(dates ? range.to() + 1 : range.to(), dates))
        .when(kinds.contains(Kind.OFF_SCALE), "--other")
        .when(kinds.contains(Kind.BLANK), "--blank")
        .when(kinds.contains(Kind.ERROR), "--error");
  }

  /** A range leaves out its upper bound, which an area takes in. */
  private static String closed(double from, double to) {
    return (from == -Double.MAX_VALUE ? "" : bound(from, false))
        + ".."
        + bound(Math.nextUp(to), false);
  }

  private static String bound(double position, boolean date) {
    if (!Double.isFinite(position)) {
      return "";
    }
    return date
        ? Scale.DATES.label(position)
        : BigDecimal.valueOf(position).stripTrailingZeros().toPlainString();
  }
}
