package dev.irefine.workflow.suggest;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.analysis.quality.ColumnSample;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.workflow.operation.OnError;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.cells.MassEdit;
import dev.irefine.workflow.operation.cells.TextTransform;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a suggestion offers: steps if the remedy is evident, and otherwise a facet. */
public sealed interface Fix {
  static Fix steps(Operation... operations) {
    return new StepList(List.of(operations));
  }

  static Operation transform(ColumnSample column, String grel) {
    return new TextTransform(Selection.ALL, column.name(), Expression.parse(grel), OnError.KEEP, 0);
  }

  /** Transforms a column's text, and leaves its numbers and dates as they are. */
  static Fix ofText(ColumnSample column, String grel) {
    boolean mixed = column.scan().others() > 0;
    return steps(
        transform(column, mixed ? "if(type(value) == \"string\", " + grel + ", value)" : grel));
  }

  /** Replaces each key of the map with its value. */
  static Fix replacing(ColumnSample column, Map<String, String> replacements) {
    var sources = new TreeMap<String, List<String>>();
    new TreeMap<>(replacements)
        .forEach((from, to) -> sources.computeIfAbsent(to, unused -> new ArrayList<>()).add(from));
    List<MassEdit.Edit> edits =
        sources.entrySet().stream()
            .map(entry -> new MassEdit.Edit(entry.getValue(), false, false, entry.getKey()))
            .toList();
    return steps(new MassEdit(Selection.ALL, column.name(), Expression.parse("value"), edits));
  }

  static Fix selecting(ColumnSample column, String condition) {
    return new ConditionFacet(new ColumnExpression(column.name(), Expression.parse(condition)));
  }

  /** Operations to apply in order. */
  record StepList(List<Operation> operations) implements Fix {}

  /** A facet of the rows in which an expression is true. */
  record ConditionFacet(ColumnExpression condition) implements Fix {}

  /** A facet of the rows whose value in a column is in another row too. */
  record DuplicatesFacet(String column) implements Fix {}
}
