package dev.irefine.workflow.operation.service;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.rows.RowExploder;
import dev.irefine.engine.rows.RowFunction;
import dev.irefine.engine.rows.RowLayouts;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.recon.Candidate;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.NewColumns;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.Report;
import dev.irefine.workflow.operation.RowEffect;
import dev.irefine.workflow.operation.ServiceOperation;
import dev.irefine.workflow.web.RequestOptions;
import dev.irefine.workflow.web.WebSession;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Adds a column for each of some properties of the entities that a column's cells are matched to.
 * Values after the first go into the rows below for as long as those are blank in both this column
 * and the first, and then into new rows.
 *
 * @param names for the new columns. One that is taken gets a number.
 */
public record DataExtension(
    Selection selection, String base, ExtensionService service, List<String> names, int index)
    implements ServiceOperation {
  public static final String OP = "core/extend-reconciled-data";

  public static DataExtension read(JsonFields json) {
    List<ExtensionService.Property> properties =
        json.fields("extension").objects("properties").stream()
            .map(ExtensionService.Property::read)
            .toList();
    List<String> names =
        json.has("resultColumnNames") ? json.texts("resultColumnNames") : namesOf(properties);
    if (properties.isEmpty()) {
      throw json.fields("extension").wrong("properties", "a list of one or more properties");
    } else if (names.size() != properties.size()) {
      throw json.wrong("resultColumnNames", "a list with one name for each property");
    }
    return new DataExtension(
        Selection.of(json),
        json.text("baseColumnName"),
        new ExtensionService(ServiceEndpoint.read(json, "endpoint"), properties),
        names,
        json.integer("columnInsertIndex", 0));
  }

  public static List<String> namesOf(List<ExtensionService.Property> properties) {
    return properties.stream().map(ExtensionService.Property::name).toList();
  }

  @Override
  public String title() {
    return "extend " + Operation.quote(base);
  }

  @Override
  public String description() {
    return title() + " with " + Words.list(names) + selection.clause();
  }

  @Override
  public Optional<String> origin() {
    return service.endpoint().origin();
  }

  @Override
  public ServiceOperation withManifest(WebSession web, RequestOptions requestOptions) {
    return new DataExtension(
        selection, base, service.withManifest(web, requestOptions), names, index);
  }

  @Override
  public boolean mayAddRows() {
    return true;
  }

  @Override
  public ColumnVersion queries(GridState grid, EvaluationContext evaluationContext) {
    return new MatchedId()
        .over(grid.engine(), List.of(grid.cells(base), selection.mask(grid, evaluationContext)));
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext, ColumnVersion answers) {
    Engine engine = grid.engine();
    ColumnVersion asked = queries(grid, evaluationContext);
    if (BlankRule.NOT_NULL.in(grid.rows(), asked).count() == 0) {
      var warnings =
          List.of(
              "No cell of "
                  + base
                  + " is matched, so there was nothing to ask. %reconcile and %judge match cells.");
      return new Change(
          grid, (before, after) -> new Report("added no column", warnings, List.of(), null));
    }
    var checks = new ExtensionChecks(service, grid.cells(base), asked);
    if (!evaluationContext.lenient()) {
      checks.require(grid, title());
    }
    ColumnVersion valueRows =
        new ExtensionRows(service.endpoint().authority(), names.size())
            .over(engine, List.of(answers));
    if (grid.rows().keep(new ExtensionRows.HasSeveral().over(engine, List.of(valueRows))).count()
        == 0) {
      return widen(
          grid, checks, grid, new ExtensionRows.FirstRow().over(engine, List.of(valueRows)), false);
    }
    RowSet occupied =
        BlankRule.VISIBLE.inAny(
            grid.rows(), List.of(grid.columns().get(0).cells(), grid.cells(base)));
    // A matched cell counts as occupying its row, even if an edit has emptied it.
    var exploder =
        RowExploder.of(
            grid.rows(),
            grid.rows()
                .keep(
                    Masks.or(
                        engine,
                        occupied.live(),
                        Masks.where(engine, valueRows, BlankRule.NOT_NULL))),
            valueRows,
            new ExtensionRows.ValueSplitter());
    GridState longer =
        RowLayouts.take(exploder.sources(), grid).withSpread(grid.names().get(0), List.of());
    return widen(grid, checks, longer, exploder.cells(), true);
  }

  /** The names of the new columns depend on which names are taken. */
  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint =
        Footprint.of(StepKind.ADD_COLUMNS).reads(base).filteredBy(selection);
    names.stream()
        .flatMap(name -> NewColumns.claimed(name, after).stream())
        .map(Resource::name)
        .forEach(footprint::reads);
    return footprint;
  }

  @Override
  public boolean mayAdd(String column) {
    return names.stream().anyMatch(name -> column.matches(Pattern.quote(name) + "\\d*"));
  }

  @Override
  public Operation rename(Map<String, String> renamed) {
    return new DataExtension(
        selection.rename(renamed),
        renamed.getOrDefault(base, base),
        service,
        names.stream().map(name -> renamed.getOrDefault(name, name)).toList(),
        index);
  }

  @Override
  public Operation leaving(List<String> columns) {
    List<String> claimed = NewColumns.claimed(names.get(0), columns);
    return claimed.isEmpty()
        ? this
        : new DataExtension(
            selection, base, service, names, columns.indexOf(claimed.get(claimed.size() - 1)));
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json =
        service.endpoint().writeTo(Operation.json(OP, selection).put("baseColumnName", base));
    json.set("endpoint", json.remove("service"));
    json.putObject("extension")
        .putArray("properties")
        .addAll(service.properties().stream().map(ExtensionService.Property::toJson).toList());
    json.put("columnInsertIndex", index);
    return hasOwnNames() ? json.set("resultColumnNames", JsonFields.array(names)) : json;
  }

  @Override
  public boolean replaysInOpenRefine() {
    return !hasOwnNames() && service.endpoint().suitsOpenRefine();
  }

  public boolean hasOwnNames() {
    return !names.equals(namesOf(service.properties()));
  }

  /**
   * @param lines in each row of {@code target}, a list of its new cells
   */
  private Change widen(
      GridState before,
      ExtensionChecks checks,
      GridState target,
      ColumnVersion lines,
      boolean addedRows) {
    Engine engine = before.engine();
    Set<String> taken = new HashSet<>(before.names());
    List<String> added = names.stream().map(name -> NewColumns.claim(name, taken)).toList();
    List<ColumnVersion> cells =
        IntStream.range(0, added.size())
            .mapToObj(i -> new ExtensionRows.PropertyCell(i).over(engine, List.of(lines)))
            .toList();
    GridState wider = NewColumns.insert(target, index, added, cells);
    ColumnVersion filled = BlankRule.NOT_NULL.inAny(wider.rows(), cells).live();
    var effect =
        new RowEffect(
            filled,
            rows -> "added " + Words.list(added) + ", with values in " + Words.count(rows, "row"),
            added);
    return new Change(wider, new ExtensionEffect(effect, checks), addedRows);
  }

  /** The id that a cell is matched to. The inputs are the cell, and whether its row is selected. */
  private record MatchedId() implements RowFunction {
    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      Candidate match = cells.get(0) instanceof ReconciledCell cell ? cell.recon().match() : null;
      return match != null && Boolean.TRUE.equals(cells.get(1)) ? match.id() : null;
    }
  }
}
