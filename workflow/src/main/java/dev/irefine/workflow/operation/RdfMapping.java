package dev.irefine.workflow.operation;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.platform.rdf.ShortMapping;
import dev.irefine.grid.state.GridState;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Kind;
import dev.irefine.workflow.footprint.Resource;
import java.util.List;
import java.util.Map;

/** Says how rows become RDF. An export applies it, so as a step it reads and changes no cell. */
public record RdfMapping(ShortMapping mapping) implements Operation {
  public static final String OP = "irefine/rdf-mapping";

  public static RdfMapping read(Fields fields) {
    return new RdfMapping(ShortMapping.read(fields));
  }

  @Override
  public String title() {
    return "map the rows to RDF";
  }

  @Override
  public Change apply(GridState grid, Circumstances circumstances) {
    mapping.compile(); // Its mistakes belong to this step, and not to a later export.
    return new Change(grid, Effect.stated("kept an RDF mapping, which changes no cell"));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint = Footprint.of(Kind.TRANSFORM).writes(Resource.SCHEMA);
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
