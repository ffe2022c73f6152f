package dev.irefine.grid.compute;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.grel.Dependencies;
import dev.irefine.grid.grel.Dependencies.Aspect;
import dev.irefine.grid.grel.Dependencies.Lookup;
import dev.irefine.grid.grel.Expression;
import dev.irefine.grid.grel.Language;
import dev.irefine.grid.grel.date.DateOrder;
import dev.irefine.grid.index.RowFinder;
import dev.irefine.grid.spark.Aggregation;
import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.RowSet;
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
 * An expression tied to the versions of one grid: a {@link Program} and its inputs.
 *
 * @param doubt why the order of day and month cannot be told, or null if nothing is in doubt
 */
record Binding(Program program, List<Version> inputs, @Nullable String doubt) {
  /** Each costs a shuffle, and a target that differs in every row is surely a mistake. */
  private static final int MAX_LOOKUPS = 100;

  private static final OffsetDateTime UNOBSERVED_TIME = Instant.EPOCH.atOffset(ZoneOffset.UTC);

  /**
   * @param ownCell the version that {@code value} reads
   */
  static Binding of(
      Expression expression,
      String column,
      Version ownCell,
      GridState grid,
      Circumstances circumstances) {
    Dependencies reads = expression.dependencies();
    Set<Lookup> lookups = new LinkedHashSet<>(reads.lookups());
    List<Version> inputs = inputs(reads, ownCell, grid);
    while (true) {
      Program program = program(expression, column, grid, circumstances, lookups);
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

  private static Binding withDateOrder(Program program, List<Version> inputs, RowSet rows) {
    if (program.lenient() || !program.expression().infersDateOrder()) {
      return new Binding(program.withDateOrder(DateOrder.UNKNOWN), inputs, null);
    }
    DateSurvey survey = DateSurvey.of(program, inputs, rows);
    return new Binding(program.withDateOrder(survey.order()), inputs, survey.doubt().orElse(null));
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

  private static List<Version> inputs(Dependencies reads, Version ownCell, GridState grid) {
    Version unread = grid.rows().everyRow();
    var inputs = new ArrayList<Version>();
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

  private static Program program(
      Expression expression,
      String column,
      GridState grid,
      Circumstances circumstances,
      Set<Lookup> lookups) {
    Dependencies reads = expression.dependencies();
    Map<String, String> aliases =
        reads.reads(Aspect.ALL_COLUMNS) || !lookups.isEmpty() ? Map.of() : aliases(reads.columns());
    var parameters = new HashMap<>(circumstances.parameters());
    parameters.keySet().retainAll(reads.parameters());
    return new Program(
        expression.rename(aliases),
        reads.reads(Aspect.COLUMN_NAME) ? column : "",
        columns(reads, grid).stream().map(name -> aliases.getOrDefault(name, name)).toList(),
        reads.reads(Aspect.NOW) ? circumstances.time() : UNOBSERVED_TIME,
        // The seed gives each Python step an identity of its own in the memo.
        reads.reads(Aspect.RANDOM) || reads.reads(Aspect.PYTHON) ? circumstances.seed() : 0,
        parameters,
        isNumbered(reads) ? grid.rows().offsets() : null,
        reads.reads(Aspect.RECORD) ? RowFinder.of(grid) : null,
        Lookups.prepare(lookups, grid, circumstances),
        circumstances.lenient(),
        DateOrder.ANY);
  }

  /** Numbers in place of names, so that a step finds its cells again after crossing a rename. */
  private static Map<String, String> aliases(List<String> columns) {
    return IntStream.range(0, columns.size())
        .boxed()
        .collect(Collectors.toMap(columns::get, slot -> "#" + slot));
  }

  /** Collects the lookups that a program asks for and does not have. */
  private record Discovery(Program program) implements Aggregation<Set<Lookup>> {
    @Override
    public Set<Lookup> empty() {
      return new HashSet<>();
    }

    @Override
    public Set<Lookup> add(Set<Lookup> state, Block block) {
      var cursor = new Cursor(program, block, block.inputs());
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
