package dev.irefine.workflow.operation.service;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.clustering.DistinctValues;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.connectors.http.Urls;
import dev.irefine.engine.rows.RowFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.CellRule;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.evaluation.GridExpression;
import dev.irefine.expressions.grel.EvaluationResults;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.OnError;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.ServiceOperation;
import dev.irefine.workflow.web.Service;
import dev.irefine.workflow.web.ServiceAccess;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds a column with the replies of some web addresses.
 *
 * @param base the column that {@code value} reads
 * @param body what to POST, or null for a GET
 * @param onError for a request that fails. There is no original to keep, so that leaves the cell
 *     blank too.
 */
public record Fetch(
    Selection selection,
    String base,
    String name,
    int index,
    Expression address,
    @Nullable Expression body,
    ServiceAccess access,
    OnError onError)
    implements ServiceOperation {
  public static final String OP = "core/column-addition-by-fetching-urls";

  /** Matches an expression that starts with a string literal which holds the whole host. */
  private static final Pattern LITERAL_START =
      Pattern.compile("\\s*[\"'](https?://[^/?#\"'\\\\]+[/?#])[^\"'\\\\]*[\"']\\s*(\\+|$)");

  /** Matches the plus sign between two string literals, as when the first came from a parameter. */
  private static final Pattern LITERAL_CONCATENATION = Pattern.compile("[\"']\\s*\\+\\s*[\"']");

  public static Fetch read(JsonFields json) {
    return new Fetch(
        Selection.of(json),
        json.text("baseColumnName"),
        json.text("newColumnName"),
        json.integer("columnInsertIndex", 0),
        Expression.parse(json.text("urlExpression")),
        json.has("bodyExpression") ? Expression.parse(json.text("bodyExpression")) : null,
        ServiceAccess.read(json),
        OnError.read(json));
  }

  @Override
  public String title() {
    return "fetch " + Operation.quote(name);
  }

  @Override
  public String description() {
    return title()
        + " for "
        + Operation.quote(base)
        + " from "
        + address.code()
        + (body == null ? "" : ", posting " + body.code())
        + selection.clause();
  }

  @Override
  public Service service() {
    return new UrlService(body != null, access);
  }

  @Override
  public Optional<String> origin() {
    Matcher literal =
        LITERAL_START.matcher(LITERAL_CONCATENATION.matcher(address.code()).replaceAll(""));
    return literal.lookingAt() ? Urls.originOf(literal.group(1)) : Optional.empty();
  }

  @Override
  public ColumnVersion queries(GridState grid, EvaluationContext evaluationContext) {
    Engine engine = grid.engine();
    List<ColumnVersion> texts =
        expressions()
            .map(expression -> evaluate(expression, grid, evaluationContext).cells())
            .toList();
    if (access.hasCredentials()
        && DistinctValues.of(grid.rows(), UrlService.QueryBuilder.ORIGIN.over(engine, texts))
                .count()
            > 1) {
      throw new Refusal(
          title(),
          "its addresses name several hosts, and its credentials would go to all of them. Take one host's rows with --where.");
    }
    return UrlService.QueryBuilder.QUERY.over(engine, texts);
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext, ColumnVersion answers) {
    Engine engine = grid.engine();
    ColumnVersion cells =
        onError == OnError.STORE ? answers : new WithoutErrors().over(engine, List.of(answers));
    List<ColumnVersion> outcomes =
        expressions()
            .map(expression -> evaluate(expression, grid, evaluationContext).outcomes())
            .toList();
    List<String> inputs =
        expressions()
            .flatMap(code -> new ColumnExpression(base, code).columns().stream())
            .distinct()
            .toList();
    return new Change(
        grid.inserting(index, new Column(name, cells)),
        new FetchEffect(name, answers, outcomes, inputs));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint = Footprint.of(StepKind.ADD_COLUMNS).reads(base);
    expressions().forEach(footprint::evaluates);
    return footprint.filteredBy(selection).addsOrDrops(name);
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new Fetch(
        selection.rename(names),
        names.getOrDefault(base, base),
        names.getOrDefault(name, name),
        index,
        address.rename(names),
        body == null ? null : body.rename(names),
        access,
        onError);
  }

  @Override
  public Operation leaving(List<String> columns) {
    return new Fetch(selection, base, name, columns.indexOf(name), address, body, access, onError);
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json =
        Operation.json(OP, selection)
            .put("baseColumnName", base)
            .put("urlExpression", address.source())
            .put("onError", onError.json())
            .put("newColumnName", name)
            .put("columnInsertIndex", index)
            .put("delay", 0L)
            .put("cacheResponses", true);
    return access.writeTo(body == null ? json : json.put("bodyExpression", body.source()));
  }

  @Override
  public boolean replaysInOpenRefine() {
    return body == null && access.parameters().isEmpty() && !access.hasCredentials();
  }

  private Stream<Expression> expressions() {
    return Stream.concat(Stream.of(address), Stream.ofNullable(body));
  }

  private GridExpression.Written evaluate(
      Expression expression, GridState grid, EvaluationContext evaluationContext) {
    return new GridExpression(expression, base, grid, evaluationContext)
        .write(new AsText(), selection.mask(grid, evaluationContext), grid.rows().constant(null));
  }

  /** As in OpenRefine, a row whose expression fails or gives null is not asked about. */
  private record AsText() implements CellRule {
    @Override
    public @Nullable Object apply(Evaluation expression, @Nullable Object cell) {
      Object result = EvaluationResults.toCell(expression.evaluate(cell));
      return result == null || result instanceof CellError ? null : Cells.label(result);
    }

    @Override
    public boolean readsCell() {
      return false;
    }
  }

  private record WithoutErrors() implements RowFunction {
    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      return cells.get(0) instanceof CellError ? null : cells.get(0);
    }
  }
}
