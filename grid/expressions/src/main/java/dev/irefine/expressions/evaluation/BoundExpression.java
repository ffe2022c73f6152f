package dev.irefine.expressions.evaluation;

import dev.irefine.engine.index.RowFinder;
import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.grel.Dependencies;
import dev.irefine.expressions.grel.Dependencies.Aspect;
import dev.irefine.expressions.grel.Dependencies.Lookup;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.expressions.grel.Language;
import dev.irefine.expressions.grel.date.DateOrder;
import dev.irefine.model.error.Refusal;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An expression tied to the versions of one grid: a {@link BlockProgram} and its inputs.
 *
 * @param doubt why the order of day and month cannot be told, or null if nothing is in doubt
 */
record BoundExpression(BlockProgram program, List<ColumnVersion> inputs, @Nullable String doubt) {
  /** Each costs a shuffle, and a target that differs in every row is surely a mistake. */
  private static final int MAX_LOOKUPS = 100;

  private static final OffsetDateTime UNOBSERVED_TIME = Instant.EPOCH.atOffset(ZoneOffset.UTC);

  /**
   * @param ownCell the version that {@code value} reads
   */
  static BoundExpression of(
      Expression expression,
      String column,
      ColumnVersion ownCell,
      GridState grid,
      EvaluationContext evaluationContext) {
    Dependencies reads = expression.dependencies();
    Set<Lookup> lookups = new LinkedHashSet<>(reads.lookups());
    List<ColumnVersion> inputs = inputs(reads, ownCell, grid);
    while (true) {
      BlockProgram program = program(expression, column, grid, evaluationContext, lookups);
      // A computed target shows only by running. What it returns may compute yet another.
      if (!reads.reads(Aspect.COMPUTED_LOOKUP)
          || !lookups.addAll(grid.engine().aggregate(new Discovery(program), inputs))) {
        return withDateOrder(program, inputs, grid.rows());
      }
      if (lookups.stream()
          .anyMatch(lookup -> isPython(lookup) && !reads.lookups().contains(lookup))) {
        throw new Refusal(
            "run the expression",
            "it computes Python code for facetCount, and text from cells is never run. Write that code as a literal.");
      } else if (lookups.size() > MAX_LOOKUPS) {
        throw new Refusal(
            "run the expression",
            "its calls of cross and facetCount look in more than "
                + MAX_LOOKUPS
                + " different places. Check the order of their arguments.");
      }
    }
  }

  private static BoundExpression withDateOrder(
      BlockProgram program, List<ColumnVersion> inputs, RowSet rows) {
    if (program.lenient() || !program.expression().infersDateOrder()) {
      return new BoundExpression(program.withDateOrder(DateOrder.UNKNOWN), inputs, null);
    }
    DateOrderDetector survey = DateOrderDetector.of(program, inputs, rows);
    return new BoundExpression(
        program.withDateOrder(survey.order()), inputs, survey.doubt().orElse(null));
  }

  private static boolean isPython(Lookup lookup) {
    return lookup instanceof Dependencies.FacetCount count
        && (Language.of(count.expression()) == Language.PYTHON
            || Expression.tryParse(count.expression())
                .filter(inner -> inner.dependencies().reads(Aspect.PYTHON))
                .isPresent());
  }

  /** Whether it must run once for each live row, and never once for several equal ones. */
  private static boolean isNumbered(Dependencies reads) {
    return reads.reads(Aspect.ROW_INDEX)
        || reads.reads(Aspect.RECORD)
        || reads.reads(Aspect.PYTHON);
  }

  private static List<ColumnVersion> inputs(
      Dependencies reads, ColumnVersion ownCell, GridState grid) {
    ColumnVersion unread = grid.rows().everyRow();
    var inputs = new ArrayList<ColumnVersion>();
    inputs.add(ownCell);
    inputs.add(reads.reads(Aspect.STARRED) ? grid.stars() : unread);
    inputs.add(reads.reads(Aspect.FLAGGED) ? grid.flags() : unread);
    inputs.add(isNumbered(reads) ? grid.rows().live() : unread);
    columns(reads, grid).forEach(name -> inputs.add(grid.cells(name)));
    return inputs;
  }

  private static List<String> columns(Dependencies reads, GridState grid) {
    return reads.reads(Aspect.ALL_COLUMNS)
        ? grid.names()
        : reads.columns().stream().filter(grid::has).toList();
  }

  private static BlockProgram program(
      Expression expression,
      String column,
      GridState grid,
      EvaluationContext evaluationContext,
      Set<Lookup> lookups) {
    Dependencies reads = expression.dependencies();
    Map<String, String> aliases =
        reads.reads(Aspect.ALL_COLUMNS) || !lookups.isEmpty() ? Map.of() : aliases(reads.columns());
    var parameters = new HashMap<>(evaluationContext.parameters());
    parameters.keySet().retainAll(reads.parameters());
    return new BlockProgram(
        expression.rename(aliases),
        reads.reads(Aspect.COLUMN_NAME) ? column : "",
        columns(reads, grid).stream().map(name -> aliases.getOrDefault(name, name)).toList(),
        reads.reads(Aspect.NOW) ? evaluationContext.time() : UNOBSERVED_TIME,
        // The seed gives each Python step an identity of its own in the memo.
        reads.reads(Aspect.RANDOM) || reads.reads(Aspect.PYTHON) ? evaluationContext.seed() : 0,
        parameters,
        isNumbered(reads) ? grid.rows().offsets() : null,
        reads.reads(Aspect.RECORD) ? RowFinder.of(grid) : null,
        LookupIndexes.prepare(lookups, grid, evaluationContext),
        evaluationContext.lenient(),
        DateOrder.ANY);
  }

  /** Numbers in place of names, so that a step finds its cells again after crossing a rename. */
  private static Map<String, String> aliases(List<String> columns) {
    return IntStream.range(0, columns.size())
        .boxed()
        .collect(Collectors.toMap(columns::get, slot -> "#" + slot));
  }

  /** Collects the lookups that a program asks for and does not have. */
  private record Discovery(BlockProgram program) implements Aggregation<Set<Lookup>> {
    @Override
    public Set<Lookup> empty() {
      return new HashSet<>();
    }

    @Override
    public Set<Lookup> add(Set<Lookup> state, Block block) {
      var cursor = new RowCursor(program, block, block.inputs());
      while (cursor.advance() && cursor.unprepared().size() <= MAX_LOOKUPS) {
        cursor.evaluate(cursor.ownCell());
      }
      return merge(state, cursor.unprepared());
    }

    @Override
    public Set<Lookup> merge(Set<Lookup> earlier, Set<Lookup> later) {
      if (earlier.size() <= MAX_LOOKUPS) {
        earlier.addAll(later);
      }
      return earlier;
    }
  }
}
