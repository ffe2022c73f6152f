package org.example.books;

import dev.irefine.analysis.facet.FacetResult;
import dev.irefine.magics.facet.Card;
import dev.irefine.magics.facet.FacetArguments;
import dev.irefine.magics.facet.FacetView;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.syntax.Option;
import java.util.List;

/** Opens an {@link IsbnFacet} with {@code %facet COLUMN --type isbn}, and shows its counts. */
final class IsbnFacetView implements FacetView<IsbnFacet> {
  private static final Option VALID = Option.of("--valid", "select the valid ISBNs");

  @Override
  public Class<IsbnFacet> facetClass() {
    return IsbnFacet.class;
  }

  @Override
  public String name() {
    return "isbn";
  }

  @Override
  public List<Option> options() {
    return List.of(VALID);
  }

  @Override
  public IsbnFacet read(String type, FacetArguments given) {
    return new IsbnFacet(given.expression(0), given.arguments().has(VALID), given.inverted());
  }

  @Override
  public void write(IsbnFacet facet, MagicText magic) {
    magic.option("--type", name()).when(facet.selects(), VALID.name());
  }

  @Override
  public boolean isWrittenExactly(IsbnFacet facet) {
    return true;
  }

  @Override
  public Card card(IsbnFacet facet, FacetResult result) {
    var totals = (IsbnFacet.Totals) result.counts();
    return Card.ofLines(
        name(),
        "",
        List.of(
            result.scaled(totals.valid()) + " valid",
            result.scaled(totals.invalid()) + " invalid"));
  }
}
