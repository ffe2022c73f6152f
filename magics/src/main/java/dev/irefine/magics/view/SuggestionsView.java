package dev.irefine.magics.view;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.quality.TextFault;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.suggest.Fix;
import dev.irefine.workflow.suggest.Suggestion;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The view of {@code %suggest}: the sure fixes, and then those that need a look. */
public final class SuggestionsView {
  private static final int EXAMPLES_SHOWN = 3;
  private static final int EXAMPLE_LENGTH = 60;

  /** A longer cell is folded in HTML. It is never cut, since a part of it would not run. */
  private static final int OPEN_CELL_LENGTH = 400;

  private static final String SURE = "Sure. Run these cells in this order.";
  private static final String DOUBTFUL = "Look at these first. They may be right as they are.";
  private static final String ITEM = "margin:6px 0;padding:1px 0 1px 10px;border-left:3px solid ";
  private static final String CODE =
      "margin:3px 0;padding:3px 6px;white-space:pre-wrap;overflow-wrap:anywhere;user-select:all;background-color:rgba(128,128,128,0.12)";

  /** The characters that an example would not show. */
  private static final Pattern UNSEEN =
      Pattern.compile(TextFault.INVISIBLE_CHARACTER + "|" + TextFault.NO_BREAK_CHARACTER);

  private final Function<Fix, String> cellOf;

  private SuggestionsView(Function<Fix, String> cellOf) {
    this.cellOf = cellOf;
  }

  /** The suggestions under a message. {@code cellOf} writes a fix as a cell. */
  public static Display of(
      List<Suggestion> suggestions, Function<Fix, String> cellOf, Message message) {
    var view = new SuggestionsView(cellOf);
    ObjectNode json = JsonFields.object();
    json.putArray("suggestions").addAll(suggestions.stream().map(view::json).toList());
    var html = new ArrayList<Html>();
    var text = new ArrayList<String>();
    String heading = "";
    for (Suggestion suggestion : suggestions) {
      if (!heading.equals(suggestion.sure() ? SURE : DOUBTFUL)) {
        heading = suggestion.sure() ? SURE : DOUBTFUL;
        html.add(Html.tag("div", "font-weight:600;margin:10px 0 2px").around(heading));
        text.add("\n" + heading);
      }
      html.add(view.html(suggestion));
      text.add("\n" + view.text(suggestion));
    }
    return message.above("suggestions", json, Html.join(html), String.join("\n", text));
  }

  private ObjectNode json(Suggestion suggestion) {
    ObjectNode json =
        JsonFields.object()
            .put("kind", suggestion.kind().name().toLowerCase(Locale.ROOT))
            .put("column", suggestion.column())
            .put("sentence", suggestion.sentence())
            .put("count", suggestion.count());
    ArrayNode examples = json.putArray("examples");
    for (Suggestion.Example example : suggestion.examples()) {
      ObjectNode one = examples.addObject().put("row", example.row());
      one.set("old", CellJson.write(example.before()));
      if (example.changes()) {
        one.set("new", CellJson.write(example.after()));
      }
    }
    return json.put("cell", cellOf.apply(suggestion.fix())).put("sure", suggestion.sure());
  }

  private Html html(Suggestion suggestion) {
    String cell = cellOf.apply(suggestion.fix());
    Html code = Html.tag("pre", CODE).around(cell);
    Html.Tag line = Html.tag("div", "white-space:pre-wrap");
    return Html.tag("div", ITEM + (suggestion.sure() ? "#2e9357" : "#f59e0b"))
        .around(
            Html.tag("div").around(suggestion.sentence()),
            Html.tag("div", Styles.MUTED).around(examples(suggestion).map(line::around).toList()),
            cell.length() <= OPEN_CELL_LENGTH
                ? code
                : Html.tag("details")
                    .around(
                        Html.tag("summary", "cursor:pointer").around("the cell that fixes it"),
                        code));
  }

  private String text(Suggestion suggestion) {
    return Stream.concat(
            Stream.concat(
                Stream.of(suggestion.sentence()),
                examples(suggestion).map(example -> "  " + example)),
            cellOf.apply(suggestion.fix()).lines().map(line -> "    " + line))
        .collect(Collectors.joining("\n"));
  }

  private static Stream<String> examples(Suggestion suggestion) {
    return suggestion.examples().stream().limit(EXAMPLES_SHOWN).map(SuggestionsView::example);
  }

  /** Long texts are shown from just before their first difference. */
  private static String example(Suggestion.Example example) {
    String before = Cells.label(example.before());
    int same =
        example.changes() ? StringUtils.indexOfDifference(before, Cells.label(example.after())) : 0;
    int from = same > EXAMPLE_LENGTH * 2 / 3 ? same - EXAMPLE_LENGTH / 3 : 0;
    String old = "row " + Words.number(example.row()) + ": " + shown(example.before(), from);
    return example.changes() ? old + " → " + shown(example.after(), from) : old;
  }

  /** Quotes tell text from numbers, and show the spaces at its ends. */
  private static String shown(@Nullable Object cell, int from) {
    if (Cells.isBlank(cell)) {
      return "(blank)";
    }
    if (!(cell instanceof String whole)) {
      return CellView.text(cell);
    }
    String part = CellView.abridge(from == 0 ? whole : "…" + whole.substring(from), EXAMPLE_LENGTH);
    String visible =
        UNSEEN
            .matcher(part)
            .replaceAll(
                found -> String.format(Locale.ROOT, "<U+%04X>", (int) found.group().charAt(0)));
    return '"' + CellView.text(visible) + '"';
  }
}
