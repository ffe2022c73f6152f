package dev.irefine.magics.commands.duplicates;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.primitives.Longs;
import dev.irefine.analysis.duplicates.ExplainedPair;
import dev.irefine.analysis.duplicates.Verdicts;
import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Listing;
import dev.irefine.magics.view.Message;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Shows pairs of rows side by side, with what each column says for or against a match.
 *
 * @param column the column of group ids, or null if there is none
 * @param columns all columns of the table
 * @param by those whose values name a row in a verdict
 */
record PairsView(
    @Nullable String column, List<String> columns, List<String> by, List<ExplainedPair> pairs) {
  private static final int MAX_VALUE = 60;

  Display under(Message message) {
    ObjectNode json = JsonFields.object().put("column", column);
    json.set("by", JsonFields.array(by));
    json.putArray("pairs").addAll(pairs.stream().map(this::json).toList());
    Html html =
        Html.join(
            pairs.stream()
                .map(
                    pair ->
                        Html.join(
                            Html.tag("div", "margin-top:10px").around(heading(pair)),
                            listing(pair).html()))
                .toList());
    String text =
        pairs.stream()
            .map(pair -> "\n" + heading(pair) + "\n" + listing(pair).text())
            .collect(joining("\n"));
    return message.above("duplicates", json, html, text);
  }

  private ObjectNode json(ExplainedPair pair) {
    ObjectNode json =
        JsonFields.object()
            .put("heading", heading(pair))
            .put("same", pair.isMatch())
            .put("probability", pair.probability());
    json.putArray("rows").add(pair.first().index() + 1).add(pair.second().index() + 1);
    json.putArray("names").add(name(pair.first())).add(name(pair.second()));
    ArrayNode evidence = json.putArray("evidence");
    for (ExplainedPair.Evidence one : pair.columns()) {
      evidence
          .addObject()
          .put("column", one.column())
          .put("agreement", one.agreement().label())
          .put("weight", one.weight())
          .putArray("values")
          .add(value(pair.first(), one.column()))
          .add(value(pair.second(), one.column()));
    }
    return json.put("groupWeight", pair.groupWeight()).put("prior", pair.prior());
  }

  private static String heading(ExplainedPair pair) {
    long percent = Longs.constrainToRange(Math.round(100 * pair.probability()), 1, 99);
    return "Rows %s and %s are %s: %s"
        .formatted(
            Words.number(pair.first().index() + 1),
            Words.number(pair.second().index() + 1),
            pair.isMatch() ? "grouped" : "kept apart",
            Double.isInfinite(pair.weight())
                ? "you judged them"
                : percent + "% likely to be the same");
  }

  private Listing listing(ExplainedPair pair) {
    var lines = new ArrayList<List<String>>();
    by.stream()
        .filter(name -> pair.columns().stream().noneMatch(one -> one.column().equals(name)))
        .forEach(name -> lines.add(line(pair, name, "", "")));
    for (ExplainedPair.Evidence one : pair.columns()) {
      lines.add(line(pair, one.column(), one.agreement().label(), points(one.weight())));
    }
    if (!points(pair.groupWeight()).isEmpty()) {
      lines.add(List.of("", "", "", "other rows of their groups", points(pair.groupWeight())));
    }
    lines.add(List.of("", "", "", "any two rows", points(pair.prior())));
    return new Listing(
        List.of(
            "column",
            "row " + Words.number(pair.first().index() + 1),
            "row " + Words.number(pair.second().index() + 1),
            "evidence",
            "points"),
        lines);
  }

  private List<String> line(ExplainedPair pair, String name, String evidence, String points) {
    return List.of(
        name,
        CellView.abridge(value(pair.first(), name), MAX_VALUE),
        CellView.abridge(value(pair.second(), name), MAX_VALUE),
        evidence,
        points);
  }

  private static String points(double weight) {
    return Math.abs(weight) < 0.05 ? "" : String.format(Locale.ROOT, "%+.1f", weight);
  }

  private String name(ExplainedPair.Side row) {
    return Verdicts.nameOf(by.stream().map(name -> value(row, name)).toList());
  }

  private String value(ExplainedPair.Side row, String name) {
    return row.labels().get(columns.indexOf(name));
  }
}
