package dev.irefine.magics.facet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.magics.view.Html;
import dev.irefine.model.json.JsonFields;
import java.util.List;

/**
 * The counts of one facet, in each form of output.
 *
 * @param json for the live card in JupyterLab, which goes by its {@code type}
 * @param remark a few words under its title, or the empty string
 */
public record Card(ObjectNode json, String remark, Html html, List<String> lines) {
  /** A card that needs no JavaScript of its own, and shows the same lines in every form. */
  public static Card ofLines(String type, String remark, List<String> lines) {
    ObjectNode json = JsonFields.object().put("type", type).set("lines", JsonFields.array(lines));
    return new Card(
        json, remark, Html.join(lines.stream().map(Html.tag("div")::around).toList()), lines);
  }
}
