package dev.irefine.workflow.saved;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.history.OperationCall;
import dev.irefine.workflow.history.StatementId;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.ServiceOperation;
import dev.irefine.workflow.recipe.Operations;
import dev.irefine.workflow.web.ServiceResults;
import dev.irefine.workflow.web.WebSession;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A step on disk: its operation, and everything besides its own grid that the result depends on.
 *
 * @param project the name that its own project had
 * @param otherProjects for each project that the step read, an index among the saved tables
 * @param answers the index of the table of its service's answers, if it has any
 * @param statement the statement that made the step, if it was added after opening the folder that
 *     it is saved in
 */
record SavedStep(
    JsonNode operation,
    @Nullable String label,
    boolean lenient,
    OffsetDateTime time,
    long seed,
    Map<String, @Nullable Object> parameters,
    String project,
    Map<String, Integer> otherProjects,
    @Nullable Integer answers,
    @Nullable StatementId statement) {

  /**
   * @param tables saves a grid, and gives its position
   * @param reopened whether the project goes back to the folder that it was opened from
   */
  static SavedStep of(Step step, ToIntFunction<GridState> tables, boolean reopened) {
    OperationCall call = step.call();
    EvaluationContext evaluationContext = call.evaluationContext();
    ObjectNode operation = Operations.write(step.operation());
    // A notebook's other parameters may be secrets.
    var parameters = new TreeMap<>(evaluationContext.parameters());
    parameters.keySet().retainAll(step.footprint().parameters());
    var others = new TreeMap<String, Integer>();
    projectsRead(step).forEach((name, grid) -> others.put(name, tables.applyAsInt(grid)));
    return new SavedStep(
        operation,
        call.label(),
        evaluationContext.lenient(),
        evaluationContext.time(),
        evaluationContext.seed(),
        parameters,
        evaluationContext.project(),
        others,
        Optional.ofNullable(call.serviceResults())
            .flatMap(ServiceResults::table)
            .map(tables::applyAsInt)
            .orElse(null),
        reopened ? call.statement() : null);
  }

  static SavedStep read(JsonFields json, int tables) {
    var parameters = new TreeMap<String, @Nullable Object>();
    json.fields("parameters")
        .json()
        .forEachEntry((name, cell) -> parameters.put(name, CellJson.read(cell)));
    JsonFields positions = json.fields("otherProjects");
    var others = new TreeMap<String, Integer>();
    positions
        .json()
        .fieldNames()
        .forEachRemaining(
            name -> others.put(name, ManifestContents.index(positions, name, tables)));
    return new SavedStep(
        json.fields("operation").json(),
        json.has("label") ? json.text("label") : null,
        json.flag("lenient"),
        time(json),
        json.wholeNumber("seed"),
        parameters,
        json.text("project"),
        others,
        json.has("answers") ? ManifestContents.index(json, "answers", tables) : null,
        json.has("statement") ? StatementId.read(json.fields("statement")) : null);
  }

  ObjectNode toJson() {
    ObjectNode json = JsonFields.object().set("operation", operation);
    json.put("label", label)
        .put("lenient", lenient)
        .put("time", DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time))
        .put("seed", seed)
        .put("project", project);
    ObjectNode values = json.putObject("parameters");
    parameters.forEach((name, cell) -> values.set(name, CellJson.write(cell)));
    otherProjects.forEach(json.putObject("otherProjects")::put);
    if (statement != null) {
      json.set("statement", statement.toJson());
    }
    return answers == null ? json : json.put("answers", answers);
  }

  SavedStep asLenient() {
    return new SavedStep(
        operation, label, true, time, seed, parameters, project, otherProjects, answers, statement);
  }

  /** Whether it comes from the cell of an earlier step, which has been edited since. */
  boolean isEditOf(SavedStep earlier) {
    return statement != null
        && earlier.statement != null
        && statement.matches(earlier.statement)
        && !statement.hasTextOf(earlier.statement);
  }

  /**
   * @param tables the grid at each position
   */
  OperationCall toCall(IntFunction<GridState> tables, WebSession web) {
    var others = new HashMap<String, GridState>();
    otherProjects.forEach((name, position) -> others.put(name, tables.apply(position)));
    Operation read = Operations.read(operation);
    return new OperationCall(
        read,
        new EvaluationContext(time, seed, parameters, project, others, lenient),
        label,
        read instanceof ServiceOperation
            ? ServiceResults.restored(web, answers == null ? null : tables.apply(answers))
            : null,
        statement);
  }

  /** The other projects that a step reads, cut down to the columns that it uses. */
  private static Map<String, GridState> projectsRead(Step step) {
    Set<String> names = step.footprint().projects();
    var grids = new TreeMap<>(step.call().evaluationContext().otherProjects());
    if (!names.contains(Footprint.ANY_PROJECT)) {
      grids.keySet().retainAll(names);
    }
    grids.replaceAll((name, grid) -> step.operation().partRead(grid));
    return grids;
  }

  private static OffsetDateTime time(JsonFields json) {
    try {
      return OffsetDateTime.parse(json.text("time"));
    } catch (DateTimeParseException e) {
      throw json.wrong("time", "a date and time with an offset");
    }
  }
}
