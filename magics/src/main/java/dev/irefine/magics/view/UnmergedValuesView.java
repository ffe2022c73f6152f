package dev.irefine.magics.view;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.clustering.Cluster.Member;
import dev.irefine.analysis.clustering.MergePlan.Left;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import java.util.List;

/** The values that a merge left as they are, each with its reason. */
public final class UnmergedValuesView {
  private static final int DRAWN = 20;
  private static final int LISTED = 2_000;
  private static final int WIDTH = 60;

  private UnmergedValuesView() {}

  public static Display of(List<Left> left, Message message) {
    ObjectNode json = JsonFields.object().put("total", left.size());
    ArrayNode listed = json.putArray("left");
    for (Left one : left.subList(0, Math.min(LISTED, left.size()))) {
      listed
          .addObject()
          .put("value", one.value().value())
          .put("count", one.value().count())
          .put("like", one.like().value())
          .put("reason", one.reason().clause());
    }
    var listing =
        new Listing(
            List.of("value", "is like", "but"),
            left.stream()
                .limit(DRAWN)
                .map(one -> List.of(text(one.value()), text(one.like()), one.reason().clause()))
                .toList());
    List<String> more =
        left.size() > DRAWN ? List.of("These are the " + DRAWN + " most frequent.") : List.of();
    return message.noting(more).above("message", json, listing.html(), listing.text());
  }

  private static String text(Member member) {
    return '"'
        + CellView.text(CellView.abridge(member.value(), WIDTH))
        + "\" ×"
        + Words.number(member.count());
  }
}
