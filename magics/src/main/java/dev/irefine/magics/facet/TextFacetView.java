package dev.irefine.magics.facet;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.FacetCounts;
import dev.irefine.analysis.facet.FacetResult;
import dev.irefine.analysis.facet.SpecialChoice;
import dev.irefine.analysis.facet.TextFacet;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.expressions.grel.GrelLiterals;
import dev.irefine.magics.commands.common.LabelLookup;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Styles;
import dev.irefine.magics.view.chart.Bar;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A text facet: its most frequent choices, with further ones in a collapsed section. */
final class TextFacetView implements FacetView<TextFacet> {
  private static final Option SELECT =
      Option.of("--select VALUE...", "select the rows that have one of these values");
  static final Option BLANK = Option.of("--blank", "select blank cells");
  static final Option ERROR = Option.of("--error", "select the cells that hold errors");

  /**
   * Labels that {@code --select} would also match to a number, boolean or date, whereas the same
   * string in a recipe matches only text.
   */
  private static final Pattern AMBIGUOUS =
      Pattern.compile("|true|false|NaN|-?Infinity|[-+]?\\d[-+\\d.:ETZ]*");

  private static final int OPEN = 12;
  private static final int FOLDED = 200;
  private static final int LINES = 24;

  @Override
  public Class<TextFacet> facetClass() {
    return TextFacet.class;
  }

  @Override
  public String name() {
    return "text";
  }

  @Override
  public List<String> types() {
    return List.of("text", "word", "duplicates", "blank", "star", "flag");
  }

  @Override
  public int columns(String type) {
    return type.equals("star") || type.equals("flag") ? 0 : 1;
  }

  @Override
  public List<Option> options() {
    return List.of(SELECT, BLANK, ERROR);
  }

  @Override
  public TextFacet read(String type, FacetArguments given) {
    Arguments arguments = given.arguments();
    ColumnExpression input =
        switch (type) {
          case "word" -> given.expression(0, "%s.split(' ')");
          case "duplicates" -> duplicates(given);
          case "blank" -> given.expression(0, "isBlank(%s)");
          case "star" -> new ColumnExpression("", Expression.parse("row.starred"));
          case "flag" -> new ColumnExpression("", Expression.parse("row.flagged"));
          default -> given.expression(0);
        };
    var selected = EnumSet.noneOf(SpecialChoice.class);
    if (arguments.has(BLANK) || arguments.texts(SELECT).contains("")) {
      selected.add(SpecialChoice.BLANK);
    }
    if (arguments.has(ERROR)) {
      selected.add(SpecialChoice.ERROR);
    }
    List<Object> chosen = LabelLookup.values(given.context(), input, arguments.words(SELECT));
    return new TextFacet(
        FacetArguments.name(input), input, chosen, selected, Set.of(), given.inverted());
  }

  @Override
  public void write(TextFacet facet, MagicText magic) {
    magic
        .when(!facet.chosen().isEmpty(), "--select", facet.chosen().toArray())
        .when(facet.selected().contains(SpecialChoice.BLANK), "--blank")
        .when(facet.selected().contains(SpecialChoice.ERROR), "--error");
  }

  @Override
  public boolean isWrittenExactly(TextFacet facet) {
    return facet.chosen().stream()
        .noneMatch(value -> value instanceof String label && AMBIGUOUS.matcher(label).matches());
  }

  @Override
  public Card card(TextFacet facet, FacetResult result) {
    var counts = (FacetCounts.Choices) result.counts();
    Set<String> chosen = facet.chosenLabels();
    var choices = new LinkedHashMap<String, Long>();
    counts.top().forEach(choice -> choices.put(choice.label(), result.scaled(choice.count())));
    if (counts.top().size() == counts.distinct()) {
      facet.chosen().forEach(value -> choices.putIfAbsent(Cells.label(value), 0L));
    }
    ObjectNode json = JsonFields.object().put("type", "text").put("distinct", counts.distinct());
    ArrayNode array = json.putArray("choices");
    var bars = new ArrayList<Bar>();
    choices.forEach(
        (label, count) -> {
          array
              .addObject()
              .put("label", label)
              .put("count", count)
              .put("selected", chosen.contains(label));
          if (bars.size() < FOLDED) {
            bars.add(Bar.of(label, count, chosen.contains(label)));
          }
        });
    var special = new ArrayList<Bar>();
    for (SpecialChoice kind : SpecialChoice.values()) {
      String name = kind.name().toLowerCase(Locale.ROOT);
      long count =
          facet.omitted().contains(kind)
              ? 0
              : result.scaled(kind == SpecialChoice.BLANK ? counts.blank() : counts.error());
      json.put(name, count);
      if (count > 0 || facet.selected().contains(kind)) {
        special.add(Bar.ofKind(name, count, facet.selected().contains(kind)));
      }
    }
    String remark =
        (result.estimated() ? "At least " : "") + Words.count(counts.distinct(), "choice");
    List<Bar> open = bars.subList(0, Math.min(OPEN, bars.size()));
    var lines = new ArrayList<>(bars.stream().limit(LINES).map(Bar::line).toList());
    if (counts.distinct() > LINES) {
      lines.add("… and " + Words.number(counts.distinct() - LINES) + " more");
    }
    special.forEach(bar -> lines.add(bar.line()));
    long longest =
        Stream.concat(open.stream(), special.stream()).mapToLong(Bar::count).max().orElse(0);
    Html folded = folded(bars.subList(open.size(), bars.size()), counts.distinct() - open.size());
    return new Card(
        json, remark, Html.join(draw(open, longest), folded, draw(special, longest)), lines);
  }

  private static Html folded(List<Bar> bars, long others) {
    if (bars.isEmpty()) {
      return Html.EMPTY;
    }
    String summary =
        bars.size() < others
            ? "the next " + bars.size() + " of " + Words.number(others) + " more"
            : bars.size() + " more";
    return Html.tag("details")
        .around(
            Html.tag("summary", Styles.MUTED + ";cursor:pointer").around(summary),
            Html.join(bars.stream().map(Bar::withoutBar).toList()));
  }

  private static Html draw(List<Bar> bars, long longest) {
    return Html.join(bars.stream().map(bar -> bar.html(longest)).toList());
  }

  private static ColumnExpression duplicates(FacetArguments given) {
    ColumnExpression counted = given.expression(0);
    given.requireGrel(counted.expression());
    String code = counted.expression().code();
    return new ColumnExpression(
        counted.column(),
        Expression.parse(
            "facetCount("
                + code
                + ", "
                + GrelLiterals.string(code)
                + ", "
                + GrelLiterals.string(counted.column())
                + ") > 1"));
  }
}
