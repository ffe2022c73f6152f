package dev.irefine.magics.facet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.magics.view.Html;
import dev.irefine.model.json.JsonFields;
import java.util.List;

/**
 * The display of one facet's counts, as JSON, HTML and lines of text.
 *
 * @param json what JupyterLab draws; its {@code type} field chooses the JavaScript that does so
 * @param remark a few words to show under the title, or the empty string
 */
public record Card(ObjectNode json, String remark, Html html, List<String> lines) {
  /** A card that needs no JavaScript of its own, and shows the same lines in every form. */
  public static Card ofLines(String type, String remark, List<String> lines) {
    ObjectNode json = JsonFields.object().put("type", type).set("lines", JsonFields.array(lines));
    return new Card(
        json, remark, Html.join(lines.stream().map(Html.tag("div")::around).toList()), lines);
  }
}
