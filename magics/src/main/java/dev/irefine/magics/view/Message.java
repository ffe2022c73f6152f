package dev.irefine.magics.view;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.json.JsonFields;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a magic did, with notes on how, and warnings of what may be wrong. */
public record Message(String headline, List<String> notes, List<String> warnings) {
  private static final String WARNING =
      "margin:4px 0;padding:3px 8px;white-space:pre-wrap;border-left:3px solid #f59e0b;background-color:rgba(245,158,11,0.14)";

  public static Message of(String headline) {
    return new Message(headline, List.of(), List.of());
  }

  public Message noting(List<String> more) {
    return new Message(headline, Stream.concat(notes.stream(), more.stream()).toList(), warnings);
  }

  public Message warning(List<String> more) {
    return new Message(headline, notes, Stream.concat(warnings.stream(), more.stream()).toList());
  }

  /** The message alone. */
  public Display display() {
    return above("message", JsonFields.object(), Html.EMPTY, "");
  }

  /** Displays the message above another view, and adds it to that view's JSON. */
  public Display above(String kind, ObjectNode json, Html html, String text) {
    json.put("message", headline).set("notes", JsonFields.array(notes));
    json.set("warnings", JsonFields.array(warnings));
    var parts = new ArrayList<Html>();
    var lines = new ArrayList<String>();
    if (!headline.isEmpty()) {
      parts.add(Html.tag("div", "font-weight:600;margin:2px 0").around(headline));
      lines.add(headline);
    }
    for (String note : notes) {
      parts.add(Html.tag("div", Styles.MUTED).around(note));
      lines.add(note);
    }
    for (String warning : warnings) {
      parts.add(Html.tag("div", WARNING).around(warning));
      lines.add("Warning: " + warning);
    }
    parts.add(html);
    if (!text.isEmpty()) {
      lines.add(text);
    }
    return Display.of(kind, json, Html.join(parts), String.join("\n", lines));
  }
}
