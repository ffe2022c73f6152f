package dev.irefine.magics.live;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.json.Fields;

/**
 * Answers a message from the extension. It names a {@code project}, and may have a {@code click}
 * and any number of {@code looks}.
 *
 * <p>The looks that come with a click on a facet see that click, so the page can be painted before
 * its cell has run.
 */
public final class Questions {
  private Questions() {}

  public static ObjectNode answer(Fields question, Rehearsal session) {
    long start = System.nanoTime();
    Rehearsal scene = session.in(question.text("project"));
    ObjectNode answer = Fields.object().put("revision", scene.revision());
    if (question.has("click")) {
      Fields click = question.fields("click");
      var script = new Script();
      if (click.text("on").equals("facets")) {
        FacetClick facets = FacetClick.of(click, scene);
        answer.put("replaces", facets.draft());
        facets.write(script);
        scene = facets.result();
      } else {
        Clicks.write(click, scene, script);
      }
      answer.set(
          "cells", Fields.array(script.cells(scene.project().name(), session.project().name())));
      answer.put("after", scene.order().lastInForce(scene.journal()).orElse(null));
    }
    ArrayNode looks = answer.putArray("looks");
    for (Fields look : question.objects("looks")) {
      looks.add(Looks.answer(look, scene));
    }
    return answer.put("milliseconds", (System.nanoTime() - start) / 1e6);
  }
}
