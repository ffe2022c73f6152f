package dev.irefine.magics.jupyterlab;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Facet;
import dev.irefine.analysis.facet.RangeFacet;
import dev.irefine.analysis.facet.TextFacet;
import dev.irefine.magics.facet.FacetViews;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import java.util.List;
import java.util.stream.Stream;

/**
 * Applies a click to one facet. The results select by label, and are only used to write a {@code
 * %facet} magic.
 */
final class FacetChanges {
  private FacetChanges() {}

  static MagicText write(Facet facet, long sample) {
    // Drop --invert with the selection. Otherwise it would silently invert the next selection.
    Facet kept = facet.selects() ? facet : facet.cleared();
    return FacetViews.write(kept instanceof TextFacet text ? withChoices(text, labels(text)) : kept)
        .when(sample > 0, "--sample", Long.toString(sample));
  }

  static Facet toggled(TextFacet facet, String label) {
    List<String> labels = labels(facet);
    if (facet.chosenLabels().contains(label)) {
      // The number 3 also selects the choice 3.0.
      labels =
          facet.chosen().stream()
              .filter(value -> !withChoices(facet, List.of(value)).chosenLabels().contains(label))
              .map(Cells::label)
              .toList();
      return withChoices(facet, labels);
    }
    return withChoices(facet, Stream.concat(labels.stream(), Stream.of(label)).toList());
  }

  static Facet relabelled(TextFacet facet, String from, String to) {
    return withChoices(
        facet,
        labels(facet).stream().map(label -> label.equals(from) ? to : label).distinct().toList());
  }

  /** Sets fields in the facet's OpenRefine JSON, such as {@code from} or {@code selectBlank}. */
  static Facet patched(Facet facet, ObjectNode fields) {
    ObjectNode json = facet.toJson().setAll(fields);
    Facet patched =
        Facet.read(new JsonFields(json.put("type", Facet.OWN_TYPE + json.path("type").asText())));
    if (patched instanceof RangeFacet range && range.kinds().isEmpty()) {
      throw new Refusal(
          "select nothing at all",
          "a facet must select at least one kind of value. Tick another first.");
    }
    return patched;
  }

  private static List<String> labels(TextFacet facet) {
    return facet.chosen().stream().map(Cells::label).distinct().toList();
  }

  private static TextFacet withChoices(TextFacet facet, List<?> values) {
    return new TextFacet(
        facet.name(),
        facet.input(),
        List.<Object>copyOf(values),
        facet.selected(),
        facet.omitted(),
        facet.inverted());
  }
}
