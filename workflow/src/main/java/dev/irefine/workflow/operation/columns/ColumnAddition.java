package dev.irefine.workflow.operation.columns;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.cell.Reconciled;
import dev.irefine.grid.compute.CellRule;
import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.compute.Formula;
import dev.irefine.grid.facet.Reading;
import dev.irefine.grid.facet.Selection;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.grel.Expression;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.state.Column;
import dev.irefine.grid.state.GridState;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Kind;
import dev.irefine.workflow.operation.CellEffect;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.OnError;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Adds a column of an expression's results. Rows that are not selected get null.
 *
 * @param base the column that {@code value} reads
 */
public record ColumnAddition(
    Selection selection,
    String base,
    String name,
    int index,
    Expression expression,
    OnError onError)
    implements Operation {
  public static final String OP = "core/column-addition";

  public static ColumnAddition read(Fields json) {
    return new ColumnAddition(
        Selection.of(json),
        json.text("baseColumnName"),
        json.text("newColumnName"),
        json.integer("columnInsertIndex", 0),
        Expression.parse(json.text("expression")),
        OnError.read(json));
  }

  @Override
  public String title() {
    return "add " + Operation.quote(name);
  }

  @Override
  public String description() {
    return title()
        + " from "
        + Operation.quote(base)
        + " as "
        + expression.code()
        + selection.clause();
  }

  @Override
  public Change apply(GridState grid, Circumstances circumstances) {
    Formula.Written written =
        new Formula(expression, base, grid, circumstances)
            .write(
                new Rule(onError), selection.mask(grid, circumstances), grid.rows().constant(null));
    return new Change(
        grid.inserting(index, new Column(name, written.cells())),
        new CellEffect(
            List.of(name),
            written.outcomes(),
            cells -> "added " + name + ", with " + Words.count(cells, "cell") + " filled",
            onError,
            new Reading(base, expression).columns()));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return Footprint.of(Kind.ADD_COLUMNS)
        .reads(base)
        .evaluates(expression)
        .filteredBy(selection)
        .addsOrDrops(name);
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new ColumnAddition(
        selection.rename(names),
        names.getOrDefault(base, base),
        names.getOrDefault(name, name),
        index,
        expression.rename(names),
        onError);
  }

  @Override
  public Operation leaving(List<String> columns) {
    return new ColumnAddition(selection, base, name, columns.indexOf(name), expression, onError);
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(OP, selection)
        .put("baseColumnName", base)
        .put("expression", expression.source())
        .put("onError", onError.json())
        .put("newColumnName", name)
        .put("columnInsertIndex", index);
  }

  private record Rule(OnError onError) implements CellRule {
    @Override
    public @Nullable Object apply(Evaluation expression, @Nullable Object cell) {
      return onError.cell(expression.evaluate(cell), Reconciled.valueOf(cell));
    }

    @Override
    public boolean readsCell() {
      return onError == OnError.KEEP;
    }
  }
}
