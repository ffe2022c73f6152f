package dev.irefine.workflow.operation;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.connectors.rdf.ShortMapping;
import dev.irefine.connectors.rdf.TripleMapping;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.footprint.StepKind;
import java.util.List;
import java.util.Map;

/** Says how rows become RDF. An export applies it, so as a step it reads and changes no cell. */
public record RdfMapping(ShortMapping mapping) implements Operation {
  public static final String OP = "irefine/rdf-mapping";

  public static RdfMapping read(JsonFields fields) {
    return new RdfMapping(ShortMapping.read(fields));
  }

  @Override
  public String title() {
    return "map the rows to RDF";
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    // Reports mistakes now, and not at a later export.
    TripleMapping compiled = mapping.compile();
    if (!evaluationContext.lenient()) {
      compiled.requireSound();
    }
    return new Change(grid, Effect.stated("kept an RDF mapping, which changes no cell"));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint = Footprint.of(StepKind.TRANSFORM).writes(Resource.SCHEMA);
    mapping.columns().forEach(footprint::names);
    mapping.properties().forEach(property -> footprint.keeps(property.values().expression()));
    return footprint;
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new RdfMapping(mapping.rename(names));
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(OP).setAll(mapping.toJson());
  }
}
