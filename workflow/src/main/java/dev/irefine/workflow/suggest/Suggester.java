package dev.irefine.workflow.suggest;

import static java.util.Objects.requireNonNull;

import dev.irefine.analysis.quality.TableSample;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.model.error.Interruption;
import dev.irefine.workflow.operation.cells.MassEdit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lists the problems of a table. Detectors look at a sample, and each fix that they offer is then
 * tried on the whole table, so a count is exactly what the fix does.
 *
 * <p>Each detector sees the table as the sure fixes before it leave it. So the sure fixes can run
 * in their order, and no fault is reported twice. The other fixes are counted after all of them.
 */
public final class Suggester {
  private static final Comparator<Suggestion> RANK =
      Comparator.comparing(Suggestion::kind)
          .thenComparing(Comparator.comparingLong(Suggestion::count).reversed());

  private final EvaluationContext context;
  private final List<Suggestion> sure = new ArrayList<>();
  private final List<Finding> doubtful = new ArrayList<>();
  private final Set<String> trimmed = new HashSet<>();
  private TableSample table;

  private Suggester(GridState grid, EvaluationContext context) {
    this.context = context;
    table = TableSample.of(grid);
  }

  /**
   * The sure suggestions in the order to run them, and then the others. The list is cached.
   *
   * @param columns those to inspect. None stands for all of them, and for whole rows too
   * @param hasRecords whether a record may span several rows, whose blanks and repeats are no
   *     faults
   */
  public static List<Suggestion> suggest(
      GridState grid, List<String> columns, boolean hasRecords, EvaluationContext context) {
    return grid.engine()
        .remember(
            new Question(grid.names(), columns, hasRecords),
            grid.versions(),
            () -> new Suggester(grid, context).inspect(columns, hasRecords));
  }

  private List<Suggestion> inspect(List<String> columns, boolean hasRecords) {
    boolean wholeRows = columns.isEmpty() && !hasRecords;
    if (wholeRows) {
      take(RowDetector.repeatedHeaders(table));
      take(RowDetector.unitsAndTotals(table));
    }
    for (Detector detector : detectors(hasRecords)) {
      Interruption.check();
      take(
          table.columns().stream()
              .filter(column -> columns.isEmpty() || columns.contains(column.name()))
              .flatMap(column -> detector.inspect(column, table).stream())
              .toList());
    }
    if (wholeRows) {
      take(DuplicateDetector.repeatedRows(table));
    }
    return ranked();
  }

  /**
   * Text is tidied before values are compared, and converted before numbers are. Dependencies are
   * looked at twice, because a row with a typo in its key joins its group only after the first
   * time.
   */
  private static List<Detector> detectors(boolean hasRecords) {
    Detector dependencies =
        (column, table) -> DependencyDetector.inspect(column, table, !hasRecords);
    return List.of(
        TextDetector::encoding,
        TextDetector::spaces,
        PlaceholderDetector::inspect,
        MisplacedValueDetector::inspect,
        VariantDetector::inspect,
        (column, table) ->
            dependencies.inspect(column, table).stream().filter(Finding::sure).toList(),
        dependencies,
        MisspellingDetector::inspect,
        TypeDetector::inspect,
        PatternDetector::inspect,
        SuffixDetector::inspect,
        OutlierDetector::inspect,
        DuplicateDetector::repeatedKeys);
  }

  private void take(List<Finding> findings) {
    GridState grid = table.grid();
    for (Finding found : findings) {
      Finding finding = matchingTrimmedText(found);
      if (!finding.sure()) {
        doubtful.add(finding);
        continue;
      }
      GridState after = finding.apply(grid, context);
      Optional<Suggestion> suggestion =
          finding.measure(grid, after, finding.touched(grid, after, context));
      if (suggestion.isPresent()) {
        sure.add(suggestion.get());
        grid = after;
        if (finding.kind() == Suggestion.Kind.SPACES) {
          trimmed.add(requireNonNull(finding.column()));
        }
      }
    }
    table = table.after(grid);
  }

  /** Makes a mass edit change the same cells, whether or not its column is trimmed first. */
  private Finding matchingTrimmedText(Finding finding) {
    return trimmed.contains(finding.column())
            && finding.fix() instanceof Fix.StepList steps
            && steps.operations().get(0) instanceof MassEdit edit
        ? finding.with(
            Fix.steps(
                new MassEdit(
                    edit.selection(),
                    edit.column(),
                    Expression.parse("value.trim()"),
                    edit.edits())))
        : finding;
  }

  private List<Suggestion> ranked() {
    GridState grid = table.grid();
    var unlistedRows = new HashMap<@Nullable String, RowSet>();
    var others = new ArrayList<Suggestion>();
    doubtful.sort(Comparator.comparing(Finding::kind));
    for (Finding finding : doubtful) {
      GridState after = finding.apply(grid, context);
      RowSet touched = finding.touched(grid, after, context);
      RowSet unlisted = unlistedRows.getOrDefault(finding.column(), grid.rows());
      if (!finding.isWeak() || unlisted.keep(touched.live()).count() > 0) {
        finding.measure(grid, after, touched).ifPresent(others::add);
      }
      unlistedRows.put(finding.column(), unlisted.remove(touched.live()));
    }
    return Stream.concat(sure.stream(), others.stream().sorted(RANK)).toList();
  }

  private record Question(List<String> names, List<String> columns, boolean hasRecords) {}
}
