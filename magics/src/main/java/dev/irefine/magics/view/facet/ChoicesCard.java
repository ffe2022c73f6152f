package dev.irefine.magics.view.facet;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.cell.Cells;
import dev.irefine.grid.facet.Counts;
import dev.irefine.grid.facet.FacetResult;
import dev.irefine.grid.facet.Special;
import dev.irefine.grid.facet.TextFacet;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.json.Fields;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Styles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** A text facet: its most frequent choices, with the next ones folded away. */
final class ChoicesCard {
  private static final int OPEN = 12;
  private static final int FOLDED = 200;

  private ChoicesCard() {}

  static Card of(FacetResult result, Counts.Choices counts) {
    var facet = (TextFacet) result.facet();
    Set<String> chosen = facet.chosenLabels();
    var choices = new LinkedHashMap<String, Long>();
    counts.top().forEach(choice -> choices.put(choice.label(), result.scaled(choice.count())));
    if (counts.top().size() == counts.distinct()) {
      facet.chosen().forEach(value -> choices.putIfAbsent(Cells.label(value), 0L));
    }
    ObjectNode json = Fields.object().put("type", "text").put("distinct", counts.distinct());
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
    for (Special kind : Special.values()) {
      String name = kind.name().toLowerCase(Locale.ROOT);
      long count =
          facet.omitted().contains(kind)
              ? 0
              : result.scaled(kind == Special.BLANK ? counts.blank() : counts.error());
      json.put(name, count);
      if (count > 0 || facet.selected().contains(kind)) {
        special.add(Bar.ofKind(name, count, facet.selected().contains(kind)));
      }
    }
    String remark =
        (result.estimated() ? "At least " : "") + Words.count(counts.distinct(), "choice");
    List<Bar> open = bars.subList(0, Math.min(OPEN, bars.size()));
    List<String> lines =
        Stream.concat(bars.stream().limit(2L * OPEN), special.stream()).map(Bar::line).toList();
    long longest =
        Stream.concat(open.stream(), special.stream()).mapToLong(Bar::count).max().orElse(0);
    Html folded =
        folded(bars.subList(open.size(), bars.size()), counts.distinct() - open.size(), longest);
    return new Card(
        json, remark, Html.join(draw(open, longest), folded, draw(special, longest)), lines);
  }

  private static Html folded(List<Bar> bars, long others, long longest) {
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
            draw(bars, longest));
  }

  private static Html draw(List<Bar> bars, long longest) {
    return Html.join(bars.stream().map(bar -> bar.html(longest)).toList());
  }
}
