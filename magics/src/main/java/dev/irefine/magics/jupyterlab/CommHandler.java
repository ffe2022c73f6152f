package dev.irefine.magics.jupyterlab;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.json.JsonFields;

/**
 * Answers a comm message from the JupyterLab extension. The message names a {@code project}. It may
 * have a {@code click}, and any number of view requests under {@code looks}. View requests see the
 * effect of a facet click in the same message, so the page can be redrawn before the click's cell
 * has run.
 */
public final class CommHandler {
  private CommHandler() {}

  public static ObjectNode answer(JsonFields question, DryRun session) {
    long start = System.nanoTime();
    DryRun scene = session.in(question.text("project"));
    ObjectNode answer = JsonFields.object().put("revision", scene.revision());
    if (question.has("click")) {
      JsonFields click = question.fields("click");
      var script = new GeneratedCells();
      if (click.text("on").equals("facets")) {
        FacetClick facets = FacetClick.of(click, scene);
        answer.put("replaces", facets.draft());
        facets.write(script);
        scene = facets.result();
      } else {
        ClickHandler.write(click, scene, script);
      }
      answer.set(
          "cells",
          JsonFields.array(script.cells(scene.project().name(), session.project().name())));
      answer.put("after", scene.order().lastInForce(scene.journal()).orElse(null));
    }
    ArrayNode looks = answer.putArray("looks");
    for (JsonFields look : question.objects("looks")) {
      looks.add(ViewRequests.answer(look, scene));
    }
    return answer.put("milliseconds", (System.nanoTime() - start) / 1e6);
  }
}
