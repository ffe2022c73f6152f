package dev.irefine.workflow.history;

import dev.irefine.connectors.rdf.ExtensionSchema;
import dev.irefine.connectors.rdf.TripleMapping;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.Overlay;
import dev.irefine.workflow.operation.RdfMapping;
import java.util.Optional;

/**
 * The RDF mapping that an export uses. It comes from the last applied step that saved either an
 * {@link RdfMapping} or a schema of OpenRefine's RDF extension.
 *
 * @param mapping under the names that its columns have now
 */
public record CurrentRdfMapping(int step, TripleMapping mapping) {
  public static Optional<CurrentRdfMapping> of(History history) {
    for (int step = history.position(); step > 0; step--) {
      Operation saved = history.step(step).operation();
      if (saved instanceof RdfMapping || (saved instanceof Overlay schema && schema.isRdf())) {
        for (Step later : history.applied().subList(step, history.position())) {
          saved =
              later.footprint().renames().isEmpty()
                  ? saved
                  : saved.rename(later.footprint().renames());
        }
        TripleMapping mapping = compile(saved);
        if (!history.step(step).call().evaluationContext().lenient()) {
          mapping.requireSound();
        }
        return Optional.of(new CurrentRdfMapping(step, mapping));
      }
    }
    return Optional.empty();
  }

  private static TripleMapping compile(Operation saved) {
    return saved instanceof RdfMapping own
        ? own.mapping().compile()
        : ExtensionSchema.read(new JsonFields(saved.toJson()));
  }
}
