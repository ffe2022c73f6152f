package dev.irefine.magics.facet;

import dev.irefine.analysis.facet.FacetResult;
import dev.irefine.analysis.facet.SearchFacet;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.view.Html;
import dev.irefine.model.json.JsonFields;
import java.util.List;
import java.util.Optional;

/** A text search, which selects rows but has no counts to show. */
final class SearchFacetView implements FacetView<SearchFacet> {
  private static final Option QUERY =
      Option.of("--query TEXT", "select the cells that contain this text");
  private static final Option REGEX =
      Option.of("--regex", "read `--query` as a regular expression");
  private static final Option CASE_SENSITIVE =
      Option.of("--case-sensitive", "make `--query` distinguish capitals from small letters");

  @Override
  public Class<SearchFacet> facetClass() {
    return SearchFacet.class;
  }

  @Override
  public String name() {
    return "search";
  }

  @Override
  public Optional<String> impliedType(Arguments arguments) {
    return arguments.has(QUERY) ? Optional.of(name()) : Optional.empty();
  }

  @Override
  public List<Option> options() {
    return List.of(QUERY, REGEX, CASE_SENSITIVE);
  }

  @Override
  public SearchFacet read(String type, FacetArguments given) {
    Arguments arguments = given.arguments();
    ColumnExpression input = given.expression(0);
    var query =
        new SearchFacet.Query(
            arguments.text(QUERY).orElse(""), arguments.has(REGEX), arguments.has(CASE_SENSITIVE));
    return new SearchFacet(FacetArguments.name(input), input, query, given.inverted());
  }

  @Override
  public void write(SearchFacet facet, MagicText magic) {
    SearchFacet.Query query = facet.query();
    magic
        .option("--query", query.text())
        .when(query.regex(), "--regex")
        .when(query.caseSensitive(), "--case-sensitive");
  }

  @Override
  public boolean isWrittenExactly(SearchFacet facet) {
    return true;
  }

  @Override
  public Card card(SearchFacet facet, FacetResult result) {
    return new Card(
        JsonFields.object().put("type", name()),
        facet.selects() ? "" : "no query",
        Html.EMPTY,
        List.of());
  }
}
