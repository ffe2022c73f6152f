package dev.irefine.magics.commands.check;

import static java.util.stream.Collectors.toCollection;

import dev.irefine.analysis.facet.Scale;
import dev.irefine.analysis.profile.CellType;
import dev.irefine.analysis.profile.ColumnSummary;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.formats.export.ColumnType;
import dev.irefine.formats.export.TableSchema;
import dev.irefine.formats.spi.DeclaredType;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.transcript.CheckMagicWriters;
import dev.irefine.model.cell.Cells;
import dev.irefine.workflow.history.DeclaredTypes;
import dev.irefine.workflow.operation.check.CellConstraint;
import dev.irefine.workflow.operation.check.KeyReference;
import dev.irefine.workflow.operation.check.RowCheck;
import dev.irefine.workflow.operation.check.RowChecks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Writes the {@code %assert} lines that a table meets, and that its next version should meet. */
final class CheckWriter {
  /** A summary lists this many values in full: the five commonest and the five rarest. */
  private static final int MAX_VALUES = 10;

  /** A list of values looks closed once they occur this many times each, on average. */
  private static final int MIN_REPEATS = 3;

  private final MagicContext context;
  private final GridState grid;
  private final Map<String, DeclaredType> declared;
  private boolean hasKey;

  private CheckWriter(MagicContext context) {
    this.context = context;
    this.grid = context.grid();
    this.declared = DeclaredTypes.of(context.project().history());
  }

  static List<String> lines(MagicContext context) {
    return new CheckWriter(context).lines();
  }

  private List<String> lines() {
    var lines = new ArrayList<String>();
    lines.add(
        new MagicText("assert")
            .when(grid.rows().count() > 0, ShapeChecks.ROWS.name(), "1..")
            .option(ShapeChecks.COLUMNS.name(), grid.names())
            .toString());
    List<ColumnSummary> summaries =
        ColumnSummary.of(grid.rows(), grid.columns().stream().map(Column::cells).toList());
    List<ColumnType> types = TableSchema.of(grid).types();
    for (int i = 0; i < summaries.size(); i++) {
      RowChecks checks = checksOf(grid.names().get(i), summaries.get(i), types.get(i));
      if (!checks.each().isEmpty()) {
        lines.add(CheckMagicWriters.write("assert", checks).toString());
      }
    }
    return lines;
  }

  private RowChecks checksOf(String column, ColumnSummary summary, ColumnType inferred) {
    List<String> alone = List.of(column);
    var constraints = new ArrayList<CellConstraint>();
    boolean full = summary.rowsWithData() > 0 && meets(column, new CellConstraint.Required());
    if (full) {
      constraints.add(new CellConstraint.Required());
    }
    DeclaredType type =
        Stream.concat(Stream.ofNullable(declared.get(column)), inferred.declarable().stream())
            .filter(candidate -> meets(column, new CellConstraint.OfType(candidate)))
            .findFirst()
            .orElse(null);
    if (type == null) {
      return new RowChecks(alone, constraints, List.of(), null, null);
    }
    constraints.add(new CellConstraint.OfType(type));
    boolean mayBeKey = type == DeclaredType.TEXT || type == DeclaredType.INTEGER;
    // Later columns are unique mostly by chance, as amounts are.
    boolean isKey =
        !hasKey
            && mayBeKey
            && full
            && summary.distinct() > 1
            && summary.distinct() == grid.rows().count();
    hasKey |= isKey;
    KeyReference reference =
        mayBeKey && !isKey && summary.distinct() > 0 ? reference(column).orElse(null) : null;
    if (reference == null && type == DeclaredType.TEXT) {
      allowedValues(summary).ifPresent(constraints::add);
    } else if (reference == null && !isKey && hasNoNegatives(column, summary)) {
      constraints.add(fromZero());
    }
    return new RowChecks(alone, constraints, isKey ? alone : List.of(), reference, null);
  }

  private static Optional<CellConstraint> allowedValues(ColumnSummary summary) {
    long distinct = summary.distinct();
    if (distinct < 2 || distinct > MAX_VALUES || summary.rowsWithData() < MIN_REPEATS * distinct) {
      return Optional.empty();
    }
    return Optional.of(
        new CellConstraint.OneOf(
            Stream.concat(summary.frequent().stream(), summary.rarest().stream())
                .map(value -> Cells.label(value.cell()))
                .collect(toCollection(TreeSet::new))));
  }

  private boolean hasNoNegatives(String column, ColumnSummary summary) {
    return summary.rows(CellType.NUMBER) > 0 && meets(column, fromZero());
  }

  /** Another project in which a column of this name is unique, and has all of this one's values. */
  private Optional<KeyReference> reference(String column) {
    List<String> key = List.of(column);
    return context.workspace().projects().values().stream()
        .filter(other -> !other.name().equals(context.project().name()) && other.grid().has(column))
        .filter(other -> meets(other.grid(), new RowCheck.Unique(key)))
        .map(other -> new KeyReference(other.name(), key))
        .filter(target -> meets(grid, new RowCheck.ForeignKey(key, target)))
        .findFirst();
  }

  private boolean meets(String column, CellConstraint constraint) {
    return meets(grid, new RowCheck.OfCell(column, constraint));
  }

  private boolean meets(GridState table, RowCheck check) {
    RowSet rows = table.rows();
    return rows.keep(check.failing(table, rows, context.workspace().evaluationContext())).count()
        == 0;
  }

  private static CellConstraint fromZero() {
    return new CellConstraint.InRange(Scale.NUMBERS, 0, Double.POSITIVE_INFINITY);
  }
}
