package dev.irefine.workflow.operation.check;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.formats.export.ColumnType;
import dev.irefine.formats.spi.DeclaredType;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.Report;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives a column the type that exports write it as. As a step it changes no cell. */
public record TypeDeclaration(String column, DeclaredType type) implements Operation {
  public static final String OP = "irefine/type-declaration";

  public static TypeDeclaration read(JsonFields json) {
    return new TypeDeclaration(json.text("columnName"), DeclaredType.read(json));
  }

  @Override
  public String title() {
    return "declare the type of " + Operation.quote(column);
  }

  @Override
  public String description() {
    return title() + " as " + type.word();
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    return new Change(grid, (before, after) -> report(after));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return Footprint.of(StepKind.TRANSFORM).names(column).writes(Resource.declaredType(column));
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new TypeDeclaration(names.getOrDefault(column, column), type);
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(OP).put("columnName", column).put("type", type.word());
  }

  /** Cells of another type are no fault yet, since a later step may convert them. */
  private Report report(GridState grid) {
    Report report = Report.of("declared " + column + " as " + type.word());
    long misfits =
        grid.rows().keep(Masks.where(grid.engine(), grid.cells(column), new Misfit(type))).count();
    return misfits == 0
        ? report
        : report.noting(
            "In %s, it is not yet %s. Use %%convert before you export Parquet or SQL."
                .formatted(Words.count(misfits, "row"), type.noun()));
  }

  private record Misfit(DeclaredType type) implements Masks.CellTest {
    @Override
    public boolean passes(@Nullable Object cell) {
      return Cells.hasData(cell) && !ColumnType.stores(type, requireNonNull(cell));
    }
  }
}
