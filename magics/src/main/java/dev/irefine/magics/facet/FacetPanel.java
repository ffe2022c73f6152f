package dev.irefine.magics.facet;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Facet;
import dev.irefine.analysis.facet.FacetResult;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.Styles;
import dev.irefine.model.json.JsonFields;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Shows facets side by side, under the number of selected rows. */
public final class FacetPanel {
  private static final String CARD =
      "display:inline-block;vertical-align:top;width:290px;margin:4px 10px 4px 0;padding:6px 10px;font-size:13px;border-radius:6px;border:"
          + Styles.RULE;

  private FacetPanel() {}

  public static Display of(List<FacetResult> results, long matching, long total, Message message) {
    ObjectNode json = JsonFields.object().put("matching", matching).put("total", total);
    ArrayNode facets = json.putArray("facets");
    var cards = new ArrayList<Html>();
    var texts = new ArrayList<String>();
    for (FacetResult result : results) {
      Facet facet = result.facet();
      Card card = FacetViews.of(facet).card(facet, result);
      ObjectNode entry =
          facets
              .addObject()
              .put("name", facet.name())
              .put("column", facet.inputs().get(0).column());
      entry
          .put("recomputed", result.recomputed())
          .put("estimated", result.estimated())
          .put("title", title(facet))
          .put("selects", facet.selects())
          .set("config", facet.toJson());
      entry.setAll(card.json());
      List<String> remarks = remarks(result, card);
      cards.add(
          Html.tag("div", CARD)
              .around(
                  Html.tag("div", "font-weight:600").around(title(facet)),
                  Html.join(
                      remarks.stream()
                          .map(Html.tag("div", Styles.MUTED + ";font-size:90%")::around)
                          .toList()),
                  card.html()));
      texts.add(
          Stream.of(List.of(title(facet)), remarks, card.lines())
              .flatMap(List::stream)
              .collect(joining("\n  ")));
    }
    return message.above("facets", json, Html.tag("div").around(cards), String.join("\n", texts));
  }

  private static String title(Facet facet) {
    return CellView.abridge(
        facet.inputs().stream().map(ColumnExpression::describe).collect(joining(" against ")), 120);
  }

  private static List<String> remarks(FacetResult result, Card card) {
    return Stream.of(
            card.remark(),
            result.facet().selects()
                ? "Selects rows where " + CellView.abridge(result.facet().describe(), 160)
                : "",
            result.estimated() ? "Counts are estimates from a sample" : "")
        .filter(remark -> !remark.isEmpty())
        .toList();
  }
}
