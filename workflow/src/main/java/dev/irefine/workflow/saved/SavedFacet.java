package dev.irefine.workflow.saved;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Facet;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.grel.Dependencies.Aspect;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.project.OpenFacet;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * An open facet on disk. Column ids are not saved, so the facet names its columns as they were
 * after one step. At the history's current position they may have other names, or be gone.
 *
 * @param step a step after which its columns have the names that {@code facet} gives them
 */
record SavedFacet(JsonNode facet, int step, long sample) {

  /** Empty if no step of the history has its columns. */
  static Optional<SavedFacet> of(OpenFacet open, History history) {
    return IntStream.concat(
            IntStream.of(history.position()), IntStream.rangeClosed(0, history.steps().size()))
        .boxed()
        .flatMap(
            step ->
                open.at(history.at(step)).stream()
                    .map(
                        facet ->
                            new SavedFacet(facet.toJson(), step, open.sample())
                                .lenientIf(facet.isLenient())))
        .findFirst();
  }

  static SavedFacet read(JsonFields json, int steps) {
    return new SavedFacet(
        json.fields("facet").json(),
        ManifestContents.index(json, "step", steps + 1),
        Math.max(0, json.wholeNumber("sample")));
  }

  SavedFacet lenientIf(boolean lenient) {
    return lenient
        ? new SavedFacet(
            facet.<ObjectNode>deepCopy().put(ColumnExpression.LENIENT, true), step, sample)
        : this;
  }

  ObjectNode toJson() {
    return JsonFields.object()
        .<ObjectNode>set("facet", facet)
        .put("step", step)
        .put("sample", sample);
  }

  boolean runsPython() {
    return Facet.read(new JsonFields(facet)).inputs().stream()
        .anyMatch(input -> input.expression().dependencies().reads(Aspect.PYTHON));
  }

  OpenFacet open(History history) {
    return OpenFacet.on(history.at(step), Facet.read(new JsonFields(facet)), sample);
  }
}
