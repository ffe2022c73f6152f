package dev.irefine.magics.facet;

import dev.irefine.analysis.facet.Facet;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.grel.Dependencies;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.model.plugin.Registry;
import java.util.List;

/** The registry of facet views. A new built-in facet adds its view here. */
@SuppressWarnings({"rawtypes", "unchecked"}) // Safe: each view is looked up by its facet class.
public final class FacetViews {
  public static final Registry<FacetView> REGISTRY =
      new Registry<>(
          FacetView.class,
          "facet view",
          List.of(
              new TextFacetView(),
              new RangeFacetView(),
              new SearchFacetView(),
              new ScatterFacetView()));

  private FacetViews() {}

  /** The magic that opens a facet with its selection. */
  public static MagicText write(Facet facet) {
    var magic =
        new MagicText("facet")
            .values(
                facet.inputs().stream()
                    .map(ColumnExpression::column)
                    .filter(column -> !column.isEmpty())
                    .toList());
    of(facet).write(facet, magic);
    Expression expression = facet.inputs().get(0).expression();
    magic.when(facet.inverted(), "--invert");
    return expression.isValue() ? magic : magic.evaluating(expression);
  }

  /** Whether the magic from {@link #write} selects the same rows as the facet, in any table. */
  public static boolean isWrittenExactly(Facet facet) {
    ColumnExpression input = facet.inputs().get(0);
    boolean lacksColumn =
        input.column().isEmpty()
            && input.expression().dependencies().reads(Dependencies.Aspect.OWN_CELL);
    return !lacksColumn && of(facet).isWrittenExactly(facet);
  }

  public static List<FacetView<?>> all() {
    return (List) REGISTRY.all();
  }

  static FacetView<Facet> of(Facet facet) {
    return REGISTRY.all().stream()
        .filter(view -> view.facetClass().isInstance(facet))
        .findFirst()
        .orElseThrow(() -> new IllegalStateException("No FacetView for " + facet.getClass()));
  }
}
