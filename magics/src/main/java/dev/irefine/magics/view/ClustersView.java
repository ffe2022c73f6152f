package dev.irefine.magics.view;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.clustering.Cluster;
import dev.irefine.analysis.clustering.Cluster.Member;
import dev.irefine.analysis.clustering.Clusters;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import java.util.ArrayList;
import java.util.List;

/** Clusters, the largest first: a row for each, with its values side by side. */
public final class ClustersView {
  private static final int OPEN = 15;
  private static final int DRAWN = 200;
  private static final int VALUES_DRAWN = 20;
  private static final String VALUE =
      "display:inline-block;margin:2px 6px 2px 0;padding:0 7px;line-height:1.6;border-radius:4px;border:"
          + Styles.RULE;
  private static final String LEADING = ";font-weight:600;background-color:rgba(66,133,244,0.18)";
  private static final String FIGURE =
      "text-align:right;vertical-align:top;padding:7px 10px 3px;width:5em";

  private ClustersView() {}

  /**
   * The largest clusters under a message.
   *
   * @param distinct how many values were clustered
   */
  public static Display of(Clusters.Largest largest, long distinct, Message message) {
    List<Cluster> clusters = largest.clusters();
    ObjectNode json = JsonFields.object().put("total", largest.total()).put("distinct", distinct);
    ArrayNode listed = json.putArray("clusters");
    ArrayNode sizes = json.putArray("sizes");
    for (Cluster cluster : clusters) {
      ArrayNode members = listed.addArray();
      cluster
          .members()
          .forEach(
              member ->
                  members.addObject().put("value", member.value()).put("count", member.count()));
      sizes.add(cluster.size());
    }
    if (clusters.isEmpty()) {
      return message.above("clusters", json, Html.EMPTY, "");
    }
    List<Cluster> open = clusters.subList(0, Math.min(OPEN, clusters.size()));
    List<Cluster> folded = clusters.subList(open.size(), Math.min(DRAWN, clusters.size()));
    long others = largest.total() - open.size();
    String text = open.stream().map(ClustersView::line).collect(joining("\n"));
    return message.above(
        "clusters",
        json,
        Html.join(table(open), folded(folded, others)),
        others == 0 ? text : text + "\nand " + Words.count(others, "more cluster"));
  }

  private static Html folded(List<Cluster> clusters, long others) {
    if (clusters.isEmpty()) {
      return Html.EMPTY;
    }
    String summary =
        (clusters.size() < others ? "the next " + clusters.size() + " of " : "")
            + Words.count(others, "more cluster");
    return Html.tag("details")
        .around(
            Html.tag("summary", Styles.MUTED + ";cursor:pointer").around(summary), table(clusters));
  }

  private static Html table(List<Cluster> clusters) {
    Html.Tag figure = Html.tag("th", Styles.NUMBER_CELL);
    return Listing.table(
        List.of(
            figure.around("values"),
            figure.around("rows"),
            Listing.heading(Html.text("most frequent first"))),
        clusters.stream().map(ClustersView::row).toList());
  }

  private static List<Html> row(Cluster cluster) {
    var values = new ArrayList<Html>();
    for (Member member : drawn(cluster)) {
      Html value =
          member.value().isEmpty()
              ? Html.tag("i", Styles.MUTED).around("(empty)")
              : CellView.html(CellView.abridge(member.value(), 120));
      values.add(
          Html.tag("span", values.isEmpty() ? VALUE + LEADING : VALUE)
              .around(
                  value,
                  Html.tag("span", Styles.MUTED + ";font-weight:400;margin-left:7px")
                      .around("×" + Words.number(member.count()))));
    }
    values.add(Html.tag("span", Styles.MUTED).around(rest(cluster)));
    return List.of(
        Html.tag("td", FIGURE).around(Words.number(cluster.size())),
        Html.tag("td", FIGURE).around(Words.number(cluster.rows())),
        Html.tag("td", Styles.CELL).around(values));
  }

  /** Quotes show the spaces at the ends, which are often all that differs. */
  private static String line(Cluster cluster) {
    return drawn(cluster).stream()
        .map(member -> '"' + CellView.text(member.value()) + "\" ×" + Words.number(member.count()))
        .collect(joining(", ", "", rest(cluster)));
  }

  private static List<Member> drawn(Cluster cluster) {
    return cluster.members().subList(0, Math.min(VALUES_DRAWN, cluster.members().size()));
  }

  private static String rest(Cluster cluster) {
    return cluster.size() > VALUES_DRAWN
        ? " and " + Words.number(cluster.size() - VALUES_DRAWN) + " more"
        : "";
  }
}
