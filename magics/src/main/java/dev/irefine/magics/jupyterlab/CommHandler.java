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

  public static ObjectNode answer(JsonFields message, DryRun current) {
    long start = System.nanoTime();
    DryRun dryRun = current.in(message.text("project"));
    ObjectNode answer = JsonFields.object().put("revision", dryRun.revision());
    if (message.has("click")) {
      JsonFields click = message.fields("click");
      var generated = new GeneratedCells();
      if (click.text("on").equals("facets")) {
        FacetClick facets = FacetClick.of(click, dryRun);
        answer.put("replaces", facets.replacedCell());
        facets.write(generated);
        dryRun = facets.result();
      } else {
        ClickHandler.write(click, dryRun, generated);
      }
      answer.set(
          "cells",
          JsonFields.array(generated.cells(dryRun.project().name(), current.project().name())));
      answer.put("after", dryRun.order().lastApplied(dryRun.journal()).orElse(null));
    }
    ArrayNode answers = answer.putArray("looks");
    for (JsonFields request : message.objects("looks")) {
      answers.add(ViewRequests.answer(request, dryRun));
    }
    return answer.put("milliseconds", (System.nanoTime() - start) / 1e6);
  }
}
