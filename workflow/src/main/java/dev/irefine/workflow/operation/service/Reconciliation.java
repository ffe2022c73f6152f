package dev.irefine.workflow.operation.service;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.cell.Cells;
import dev.irefine.grid.cell.Reconciled;
import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.facet.Selection;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.recon.Authority;
import dev.irefine.grid.recon.Candidate;
import dev.irefine.grid.recon.Features;
import dev.irefine.grid.recon.Recon;
import dev.irefine.grid.recon.Verdict;
import dev.irefine.grid.rows.Presence;
import dev.irefine.grid.rows.RowRule;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.RowSet;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Kind;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.ServiceOperation;
import dev.irefine.workflow.operation.judge.Batches;
import dev.irefine.workflow.web.Manners;
import dev.irefine.workflow.web.Service;
import dev.irefine.workflow.web.Web;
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
    Selection selection, String column, Endpoint endpoint, Criteria criteria, boolean autoMatch)
    implements ServiceOperation {
  public static final String OP = "core/recon";
  private static final String MODE = "standard-service";

  public static Reconciliation read(Fields json) {
    Fields config = json.fields("config");
    if (!config.text("mode", MODE).endsWith(MODE)) {
      throw config.wrong("mode", '"' + MODE + '"');
    }
    return new Reconciliation(
        Selection.of(json),
        json.text("columnName"),
        Endpoint.read(config, "service"),
        Criteria.read(config),
        config.flag("autoMatch", false));
  }

  @Override
  public String title() {
    return "reconcile " + Operation.quote(column);
  }

  @Override
  public String description() {
    List<String> using = criteria.properties().stream().map(Criteria.Property::column).toList();
    return title()
        + (criteria.type().isEmpty()
            ? ""
            : " as " + StringUtils.firstNonEmpty(criteria.typeName(), criteria.type()))
        + (using.isEmpty() ? "" : " using " + Words.list(using))
        + " at "
        + origin().orElseThrow()
        + selection.clause();
  }

  @Override
  public Service service() {
    return new Search(endpoint);
  }

  @Override
  public Optional<String> origin() {
    return endpoint.origin();
  }

  @Override
  public ServiceOperation described(Web web, Manners manners) {
    return new Reconciliation(
        selection, column, endpoint.described(web, manners), criteria, autoMatch);
  }

  @Override
  public Version questions(GridState grid, Circumstances circumstances) {
    RowSet asking = asking(grid, circumstances);
    var inputs = new ArrayList<>(List.of(asking.live(), grid.cells(column)));
    inputs.addAll(clues(grid, asking).cells());
    return criteria.wording(circumstances.lenient()).over(grid.engine(), inputs);
  }

  @Override
  public Change apply(GridState grid, Circumstances circumstances, Version answers) {
    RowSet asking = asking(grid, circumstances);
    Version judged =
        new Verdicts(endpoint.authority(), criteria.type(), autoMatch)
            .over(
                grid.engine(),
                List.of(grid.cells(column), questions(grid, circumstances), answers));
    long borrowers = clues(grid, asking).borrowers();
    return new Change(
        grid.withCells(column, Batches.counted(Presence.NOT_NULL.in(asking, answers), judged)),
        new Findings(column, asking.live(), borrowers),
        borrowers > 0);
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint = Footprint.of(Kind.TRANSFORM).transforms(column);
    criteria.properties().forEach(property -> footprint.reads(property.column()));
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
        criteria.rename(names),
        autoMatch);
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json = Operation.json(OP, selection).put("columnName", column);
    criteria
        .writeTo(endpoint.writeTo(json.putObject("config").put("mode", MODE)))
        .put("autoMatch", autoMatch);
    return json;
  }

  @Override
  public boolean replaysInOpenRefine() {
    return endpoint.suitsOpenRefine();
  }

  private RowSet asking(GridState grid, Circumstances circumstances) {
    return Presence.DATA.in(selection.rows(grid, circumstances), grid.cells(column));
  }

  private Clues clues(GridState grid, RowSet asking) {
    return Clues.of(
        grid, asking, criteria.properties().stream().map(Criteria.Property::column).toList());
  }

  /** Gives a cell the data that its question got for an answer. */
  private record Verdicts(Authority authority, String type, boolean autoMatch) implements RowRule {
    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      Object answer = cells.get(2);
      if (answer == null) {
        return cells.get(0);
      }
      Object value = Reconciled.valueOf(cells.get(0));
      // Its id comes from its query, and must not depend on leniency.
      Recon recon = Recon.blank(authority, Criteria.withTextValues(Cells.label(cells.get(1))));
      return Reconciled.of(
          value,
          answer instanceof String found
              ? offer(recon, Cells.label(value), Search.ranked(found))
              : recon.failed(answer.toString()));
    }

    private Recon offer(Recon recon, String text, List<JsonNode> found) {
      if (found.isEmpty()) {
        return recon;
      }
      List<Candidate> candidates = found.stream().map(Search::candidate).toList();
      Recon offered = recon.offering(candidates, Features.of(text, type, candidates.get(0)));
      return autoMatch && found.get(0).path("match").asBoolean()
          ? offered.judged(Verdict.matched(candidates.get(0), Verdict.AUTO, 0))
          : offered;
    }
  }
}
