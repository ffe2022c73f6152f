package dev.irefine.workflow.operation.service;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.rows.RowFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.recon.Candidate;
import dev.irefine.model.recon.Features;
import dev.irefine.model.recon.JudgmentDetails;
import dev.irefine.model.recon.Recon;
import dev.irefine.model.recon.ServiceIdentity;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.ServiceOperation;
import dev.irefine.workflow.operation.judge.JudgmentBatches;
import dev.irefine.workflow.web.RequestOptions;
import dev.irefine.workflow.web.Service;
import dev.irefine.workflow.web.WebSession;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Asks a service which entities the cells of a column could stand for.
 *
 * @param autoMatch whether to match the best candidate where the service is sure of it
 */
public record Reconciliation(
    Selection selection,
    String column,
    ServiceEndpoint endpoint,
    QuerySettings querySettings,
    boolean autoMatch)
    implements ServiceOperation {
  public static final String OP = "core/recon";
  private static final String MODE = "standard-service";

  public static Reconciliation read(JsonFields json) {
    JsonFields config = json.fields("config");
    if (!config.text("mode", MODE).endsWith(MODE)) {
      throw config.wrong("mode", '"' + MODE + '"');
    }
    return new Reconciliation(
        Selection.of(json),
        json.text("columnName"),
        ServiceEndpoint.read(config, "service"),
        QuerySettings.read(config),
        config.flag("autoMatch", false));
  }

  @Override
  public String title() {
    return "reconcile " + Operation.quote(column);
  }

  @Override
  public String description() {
    List<String> using =
        querySettings.properties().stream().map(QuerySettings.Property::column).toList();
    return title()
        + (querySettings.type().isEmpty()
            ? ""
            : " as " + StringUtils.firstNonEmpty(querySettings.typeName(), querySettings.type()))
        + (using.isEmpty() ? "" : " using " + Words.list(using))
        + " at "
        + origin().orElseThrow()
        + selection.clause();
  }

  @Override
  public Service service() {
    return new ReconciliationService(endpoint);
  }

  @Override
  public Optional<String> origin() {
    return endpoint.origin();
  }

  @Override
  public ServiceOperation withManifest(WebSession web, RequestOptions requestOptions) {
    return new Reconciliation(
        selection, column, endpoint.withManifest(web, requestOptions), querySettings, autoMatch);
  }

  @Override
  public ColumnVersion queries(GridState grid, EvaluationContext evaluationContext) {
    RowSet queried = queried(grid, evaluationContext);
    var inputs = new ArrayList<>(List.of(queried.live(), grid.cells(column)));
    inputs.addAll(propertyValues(grid, queried).cells());
    return querySettings.queryBuilder(evaluationContext.lenient()).over(grid.engine(), inputs);
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext, ColumnVersion answers) {
    RowSet queried = queried(grid, evaluationContext);
    ColumnVersion judged =
        new ApplyAnswer(endpoint.authority(), querySettings.type(), autoMatch)
            .over(
                grid.engine(),
                List.of(grid.cells(column), queries(grid, evaluationContext), answers));
    long inheritingRows = propertyValues(grid, queried).inheritingRows();
    return new Change(
        grid.withCells(
            column, JudgmentBatches.counted(BlankRule.NOT_NULL.in(queried, answers), judged)),
        new ReconciliationEffect(column, queried.live(), inheritingRows),
        inheritingRows > 0);
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint = Footprint.of(StepKind.TRANSFORM).transforms(column);
    querySettings.properties().forEach(property -> footprint.reads(property.column()));
    return footprint.filteredBy(selection);
  }

  @Override
  public boolean countsBatches() {
    return true;
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new Reconciliation(
        selection.rename(names),
        names.getOrDefault(column, column),
        endpoint,
        querySettings.rename(names),
        autoMatch);
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json = Operation.json(OP, selection).put("columnName", column);
    querySettings
        .writeTo(endpoint.writeTo(json.putObject("config").put("mode", MODE)))
        .put("autoMatch", autoMatch);
    return json;
  }

  @Override
  public boolean replaysInOpenRefine() {
    return endpoint.suitsOpenRefine();
  }

  private RowSet queried(GridState grid, EvaluationContext evaluationContext) {
    return BlankRule.DATA.in(selection.rows(grid, evaluationContext), grid.cells(column));
  }

  private PropertyValues propertyValues(GridState grid, RowSet queried) {
    return PropertyValues.of(
        grid,
        queried,
        querySettings.properties().stream().map(QuerySettings.Property::column).toList());
  }

  /** Turns the answer to a cell's query into the cell's reconciliation data. */
  private record ApplyAnswer(ServiceIdentity authority, String type, boolean autoMatch)
      implements RowFunction {
    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      Object answer = cells.get(2);
      if (answer == null) {
        return cells.get(0);
      }
      Object value = ReconciledCell.valueOf(cells.get(0));
      // The data's id comes from the query, and must not depend on leniency.
      Recon recon = Recon.blank(authority, QuerySettings.withTextValues(Cells.label(cells.get(1))));
      return ReconciledCell.of(
          value,
          answer instanceof String found
              ? offer(recon, Cells.label(value), ReconciliationService.ranked(found))
              : recon.failed(answer.toString()));
    }

    private Recon offer(Recon recon, String text, List<JsonNode> found) {
      if (found.isEmpty()) {
        return recon;
      }
      List<Candidate> candidates = found.stream().map(ReconciliationService::candidate).toList();
      Recon offered = recon.withCandidates(candidates, Features.of(text, type, candidates.get(0)));
      return autoMatch && found.get(0).path("match").asBoolean()
          ? offered.judged(JudgmentDetails.matched(candidates.get(0), JudgmentDetails.AUTO, 0))
          : offered;
    }
  }
}
