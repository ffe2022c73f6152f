package dev.irefine.magics;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.expressions.grel.GrelLiterals;
import dev.irefine.magics.syntax.Word;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.error.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Random but plausible magics over the columns that a table has. */
final class RandomSteps {
  static final String TABLE =
      "k,a,b,c,d\nx,1,p q,u,7\n,2,q,v,\ny,1,r p,u,3\nz,,p,w,3\n,3,s q,v,9\nw,2,,u,1";

  /** Shared by every history, and ended with the process. */
  private static final Gazetteer SERVICE = new Gazetteer();

  private final Random random;
  private int fresh;

  RandomSteps(Random random) {
    this.random = random;
  }

  /** A cell that makes a step or two, though it may be refused. */
  String next(List<String> columns) {
    String one = Word.quote(pick(columns));
    String other = Word.quote(pick(columns));
    String cell = "cells[" + GrelLiterals.string(pick(columns)) + "].value";
    String name = random.nextInt(4) == 0 ? pick(List.of("a", "b", "c", "b 1")) : "n" + fresh++;
    String where =
        "--where "
            + Word.quote(
                pick(
                    List.of(
                        "isBlank(" + cell + ")",
                        cell + " == 'u'",
                        "row.starred",
                        "rowIndex == 1",
                        cell + " == '1'")));
    String expression =
        pick(
            List.of(
                "value + '!'",
                "value + '!'",
                "value.toNumber()",
                "value + " + cell,
                cell,
                "rowIndex",
                "columnName",
                "row.columnNames.join('')",
                "facetCount(value, 'value', " + GrelLiterals.string(pick(columns)) + ")",
                "row.flagged",
                "row.record.index",
                "null"));
    List<String> common =
        List.of(
            "%transform " + one + " = " + expression,
            "%transform " + one + " = value + '" + fresh + "'",
            "%transform " + one + " " + where + " --on-error store = " + expression,
            "%mass-edit " + one + " --from u 1 '' --to json:5",
            "%add-column " + Word.quote(name) + " --from " + one + " = " + expression,
            "%add-column " + Word.quote(name) + " --from " + one + " --position 2 = value",
            "%rename " + one + " " + Word.quote(name),
            "%remove-columns " + one,
            "%move-column " + one + " " + (1 + random.nextInt(columns.size())),
            "%reorder-columns " + shuffled(columns),
            "%remove-rows " + where,
            "%facet " + one + " --select u p --blank --invert\n%star --selected\n%unfacet --all",
            "%flag " + where,
            random.nextBoolean()
                ? "%edit 2 " + one + " edited"
                : "%edit "
                    + one
                    + " named --row "
                    + other
                    + " "
                    + pick(List.of("x", "z", "w", "7")),
            "%sort " + one + " --type text" + (random.nextBoolean() ? " --reverse" : ""),
            "%split-column " + one + " --separator ' '" + (random.nextBoolean() ? " --keep" : ""));
    List<String> rare =
        List.of(
            "%convert " + one + " --to number --decimal . --unit ''",
            "%convert " + one + " --to boolean --true u --false v " + where,
            "%declare " + one + " --type " + pick(List.of("text", "integer")),
            "%reject-unless "
                + one
                + " "
                + pick(
                    List.of(
                        "--required", "--unique", "--required --tolerate 50%", "= value != 'u'")),
            "%%wikibase " + one + "\nP1 " + Word.quote("{" + pick(columns) + "}") + " text",
            "%reject-unless " + one + " --in pasted " + other,
            "%dedupe " + one,
            "%merge-duplicates " + one + " --longest " + other,
            "%find-duplicates " + one + " " + other + " --as " + Word.quote(name),
            "%%find-duplicates %s %s --as %s\n%%judge-duplicates %3$s --by %s %s"
                .formatted(
                    one,
                    other,
                    Word.quote(name),
                    Word.quote(columns.get(0)),
                    pick(List.of("--same x z", "--different y w"))),
            "%keep-rows --where " + Word.quote("isNonBlank(" + cell + ")"),
            "%fill-down " + one,
            "%most-common " + one + " --by " + other,
            "%blank-down " + one,
            "%split-cells " + one + " --separator ' '",
            "%join-cells " + one + " --separator +",
            "%join-columns " + one + " " + other + " --into " + Word.quote(name),
            "%add-rows --values new 1 --at 2",
            "%transform " + one + " --mode records " + where + " = 'hit'",
            "%columns-to-rows " + one + " " + one,
            "%rows-to-columns " + one + " 2",
            "%columnize " + one + " " + other,
            "%denormalize",
            "%%lookup pasted --fuzzy --on %s %s --take %1$s --as %s"
                .formatted(one, other, Word.quote(name)),
            "%%reconcile %s --service pasted --name-column %s\n%%extend %1$s --property %1$s --as %s"
                .formatted(one, other, Word.quote(name)),
            "%join pasted --max-rows 40 --on "
                + (one + " " + other + " --how ")
                + pick(List.of("inner", "left", "full", "anti")),
            "%%lookup pasted --on %s --on %s --take %1$s --as %s"
                .formatted(one, other, Word.quote(name)),
            """
            %%%%apply
            [{"op": "irefine/row-grouping", "keyColumnNames": [%s], "aggregates":
              [{"function": "count"}, {"function": "commonest", "columnName": %s}]}]"""
                .formatted(CellJson.write(pick(columns)), CellJson.write(pick(columns))),
            "%%apply\n[{\"op\":\"core/column-move-"
                + pick(List.of("left", "right", "first", "last"))
                + "\",\"columnName\":"
                + CellJson.write(pick(columns))
                + "}]");
    return pick(
        random.nextInt(6) == 0
            ? services(one, other, Word.quote(name), where)
            : random.nextInt(5) == 0 ? rare : common);
  }

  /** The letters of the table are parts of the gazetteer's names, so they find candidates. */
  private static List<String> services(String one, String other, String name, String where) {
    String service = " --service " + SERVICE.url() + "/reconcile";
    return List.of(
        "%fetch " + name + " --from " + one + " = '" + SERVICE.url() + "/echo/' + value",
        "%fetch "
            + name
            + " --from "
            + one
            + " "
            + where
            + " = '"
            + SERVICE.url()
            + "/status/40' + value.length() % 5",
        "%reconcile " + one + service,
        "%reconcile " + one + service + " --property " + other + " country",
        "%judge " + one + " --best",
        "%judge " + one + " --new --shared " + where,
        "%judge " + one + " --copy-to " + other,
        "%judge " + one + " --match C5 Rome" + service + "\n%extend " + one + " --property country",
        "%judge "
            + one
            + " --match C4 London "
            + where
            + service
            + "\n%extend "
            + one
            + " --property twin population");
  }

  /** Runs random magics until the history has so many steps. */
  void build(Notebook notebook, int steps) {
    int start = notebook.history().get("position").asInt();
    for (int made = 0; made < steps; ) {
      List<String> columns = columns(notebook);
      try {
        String magic = next(columns);
        if (columns.size() > 2 || !magic.matches("%(remove|reorder)-columns.*")) {
          notebook.run(magic);
          made = notebook.history().get("position").asInt() - start;
        }
      } catch (Refusal expected) {
        // Random steps often do not fit, as when a name is taken.
      }
    }
  }

  static List<String> columns(Notebook notebook) {
    return notebook.table().get("columns").valueStream().map(JsonNode::asText).toList();
  }

  private String shuffled(List<String> columns) {
    var order = new ArrayList<>(columns);
    Collections.shuffle(order, random);
    return order.stream()
        .skip(order.size() > 3 ? random.nextInt(2) : 0)
        .map(Word::quote)
        .collect(joining(" "));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
