package dev.irefine.magics.dialog;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.clustering.ClusteringMethod;
import dev.irefine.expressions.grel.GrelReference;
import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.syntax.Word;
import dev.irefine.model.json.JsonFields;

/** The magics, GREL names and clustering methods of this kernel, including those of its plugins. */
final class NamesJson {
  private NamesJson() {}

  static ObjectNode of() {
    ObjectNode json = JsonFields.object();
    ArrayNode magics = json.putArray("magics");
    for (Magics.Area area : Magics.areas()) {
      for (Magic magic : area.magics()) {
        magics
            .addObject()
            .put("name", magic.name())
            .put("area", area.title())
            .put("help", magic.help())
            .put("takesText", magic.signature().body().isText());
      }
    }
    ArrayNode grel = json.putArray("grel");
    for (GrelReference.Entry entry : GrelReference.entries()) {
      grel.addObject()
          .put("name", entry.name())
          .put("group", entry.group())
          .put("signature", entry.signature())
          .put("help", entry.help())
          .put("example", entry.example())
          .put("result", entry.result());
    }
    ObjectNode methods = json.putObject("clusteringMethods");
    for (ClusteringMethod method : ClusteringMethod.ALL.all()) {
      methods.set(
          method.name(),
          JsonFields.array(method.reads().stream().sorted().map(Word::keyword).toList()));
    }
    return json;
  }
}
