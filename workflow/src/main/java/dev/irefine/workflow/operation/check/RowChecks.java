package dev.irefine.workflow.operation.check;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Resource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that one {@code %assert} or {@code %reject-unless} asks of each row.
 *
 * @param columns the columns that the constraints, the reference and the condition apply to
 * @param unique the columns in which no two rows may agree, if any
 * @param reference where the key that {@code columns} make up must be found
 */
public record RowChecks(
    List<String> columns,
    List<CellConstraint> constraints,
    List<String> unique,
    @Nullable KeyReference reference,
    @Nullable Expression condition) {

  static RowChecks read(JsonFields json) {
    List<String> columns = json.texts("columnNames");
    KeyReference reference =
        json.has("projectName")
            ? new KeyReference(json.text("projectName"), json.texts("keyColumnNames"))
            : null;
    var checks =
        new RowChecks(
            columns,
            CellConstraint.read(json),
            json.has("unique") ? json.texts("unique") : List.of(),
            reference,
            json.has("expression") ? Expression.parse(json.text("expression")) : null);
    if (columns.isEmpty() && (reference != null || !checks.constraints.isEmpty())) {
      throw json.wrong("columnNames", "a list of one or more columns");
    } else if (reference != null && reference.columns().size() != columns.size()) {
      throw json.wrong("keyColumnNames", "a list of " + Words.count(columns.size(), "column"));
    } else if (checks.each().isEmpty()) {
      json.required("expression");
    }
    return checks;
  }

  public List<RowCheck> each() {
    var checks = new ArrayList<RowCheck>();
    if (!unique.isEmpty()) {
      checks.add(new RowCheck.Unique(unique));
    }
    for (String column : columns) {
      constraints.forEach(constraint -> checks.add(new RowCheck.OfCell(column, constraint)));
    }
    if (reference != null) {
      checks.add(new RowCheck.ForeignKey(columns, reference));
    }
    if (condition != null) {
      for (String column : columns.isEmpty() ? List.of("") : columns) {
        checks.add(new RowCheck.Condition(new ColumnExpression(column, condition)));
      }
    }
    return checks;
  }

  /** The column that {@code value} reads in {@code --where}, or the empty string. */
  public String ownColumn() {
    return columns.size() == 1 ? columns.get(0) : "";
  }

  void addReadsTo(FootprintBuilder footprint) {
    Stream.concat(columns.stream(), unique.stream()).forEach(footprint::reads);
    if (!unique.isEmpty()) {
      footprint.reads(Resource.ROW_SET);
    }
    if (reference != null) {
      footprint.readsProject(reference.project());
    }
    if (condition != null) {
      footprint.evaluates(condition);
    }
  }

  RowChecks rename(Map<String, String> names) {
    UnaryOperator<List<String>> renamed =
        some -> some.stream().map(name -> names.getOrDefault(name, name)).toList();
    return new RowChecks(
        renamed.apply(columns),
        constraints,
        renamed.apply(unique),
        reference,
        condition == null ? null : condition.rename(names));
  }

  void addTo(ObjectNode json) {
    json.set("columnNames", JsonFields.array(columns));
    constraints.forEach(constraint -> constraint.addTo(json));
    if (!unique.isEmpty()) {
      json.set("unique", JsonFields.array(unique));
    }
    if (reference != null) {
      json.put("projectName", reference.project())
          .set("keyColumnNames", JsonFields.array(reference.columns()));
    }
    if (condition != null) {
      json.put("expression", condition.source());
    }
  }
}
