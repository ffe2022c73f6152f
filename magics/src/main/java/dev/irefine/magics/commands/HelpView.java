package dev.irefine.magics.commands;

import static java.util.stream.Collectors.joining;

import dev.irefine.expressions.grel.GrelReference;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Listing;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.Styles;
import dev.irefine.model.json.JsonFields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Renders help. Help texts are shared with the manual, so they mark code with backticks. */
final class HelpView {
  private HelpView() {}

  static Display ofAreas(List<Magics.Area> areas) {
    var rows = new ArrayList<List<String>>();
    for (Magics.Area area : areas) {
      for (Magic magic : area.magics()) {
        rows.add(
            List.of(
                magic.equals(area.magics().get(0)) ? area.title() : "",
                "`" + magic.signature().usage() + "`",
                magic.help()));
      }
    }
    return display(
        "Magics",
        "`%help NAME` shows a magic's options and an example. A cell with no magic is "
            + "run as a GREL expression. To give a magic an expression, write it after ` = `,"
            + " or start the magic with `%%` and write it on the next line. A line such as "
            + "`month = 6` sets a parameter. Read it as `${month}` in a magic, or as "
            + "`params.month` in an expression. Arguments are text: for the number 6, write "
            + "`json:6`.",
        rows,
        "");
  }

  static Display ofFunctions(List<GrelReference.Entry> entries) {
    List<List<String>> rows =
        entries.stream()
            .map(entry -> List.of(entry.group(), "`" + entry.signature() + "`", entry.help()))
            .toList();
    return display("GREL", "`%help NAME` gives an example.", rows, "");
  }

  static Display of(Magic magic) {
    List<List<String>> rows =
        magic.signature().options().stream()
            .map(option -> List.of("`" + option.usage() + "`", option.explanation()))
            .toList();
    return display(magic.signature().usage(), magic.help(), rows, magic.example());
  }

  static Display of(GrelReference.Entry entry) {
    return display(
        entry.signature(), entry.help(), List.of(), entry.example() + "\n→ " + entry.result());
  }

  private static Display display(
      String title, String help, List<List<String>> rows, String example) {
    Html table =
        Listing.table(
            List.of(),
            rows.stream()
                .map(
                    row ->
                        row.stream()
                            .map(cell -> Html.tag("td", Styles.CELL).around(marked(cell)))
                            .toList())
                .toList());
    Html html =
        Html.join(
            Html.tag("div").around(marked(help)),
            table,
            example.isEmpty() ? Html.EMPTY : Html.tag("pre", "margin:4px 0").around(example));
    List<List<String>> plain =
        rows.stream().map(row -> row.stream().map(cell -> cell.replace("`", "")).toList()).toList();
    String listing =
        rows.isEmpty()
            ? ""
            : new Listing(Collections.nCopies(rows.get(0).size(), ""), plain).text();
    String text =
        Stream.of(help.replace("`", ""), listing, example)
            .filter(part -> !part.isEmpty())
            .collect(joining("\n\n"));
    return Message.of(title).above("help", JsonFields.object(), html, text);
  }

  private static Html marked(String text) {
    String[] parts = text.split("`", -1);
    return Html.join(
        IntStream.range(0, parts.length)
            .mapToObj(i -> i % 2 == 0 ? Html.text(parts[i]) : Html.tag("code").around(parts[i]))
            .toList());
  }
}
