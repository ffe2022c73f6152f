package dev.irefine.workflow.footprint;

import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.grel.Expression;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a step reads and writes. Build one with {@link #of}.
 *
 * @param reads by its own arguments and expressions; {@code filters} is what its facets read
 * @param needs the columns that must exist; {@code mentions} those that only an expression names
 * @param moves the existing columns whose positions it sets
 * @param projects the projects that it reads, by the names that it gives them
 * @param parameters the names that its expressions read under {@code params}
 * @param expressions those that it evaluates, its facets' included
 * @param filterReadings what the facets that narrow its rows look at
 * @param plugins those that define its facets and the functions that it calls
 * @param observesNames whether a rename could change what it computes
 * @param listsAllReads for an opaque step: that it reads nothing unlisted, though it crosses rows
 * @param runsPython whether it or a later export runs its Python, which can do whatever the user
 *     can
 */
public record Footprint(
    StepKind kind,
    Set<Resource> reads,
    Set<Resource> filters,
    Set<Resource> writes,
    Set<String> needs,
    Set<String> mentions,
    Set<String> moves,
    Map<String, String> renames,
    Set<String> projects,
    Set<String> parameters,
    List<Expression> expressions,
    List<ColumnExpression> filterReadings,
    Set<String> plugins,
    boolean observesNames,
    boolean listsAllReads,
    boolean runsPython) {

  /** Stands among the {@link #projects} of a step that works out their names as it runs. */
  public static final String ANY_PROJECT = "*";

  public static FootprintBuilder of(StepKind kind) {
    return new FootprintBuilder(kind);
  }

  /** Its reads and its filters. */
  public List<Resource> allReads() {
    return Stream.concat(reads.stream(), filters.stream()).distinct().toList();
  }

  /** The first of the resources that {@code writer} writes and this reads. */
  public Optional<Resource> readsFrom(Footprint writer) {
    List<Resource> all = allReads();
    return writer.writes.stream()
        .filter(written -> all.stream().anyMatch(read -> read.covers(written)))
        .findFirst();
  }

  /** The names that it brings into being. */
  public List<String> added() {
    return namesWritten().filter(name -> !needs.contains(name)).toList();
  }

  /** The names that it ends. */
  public List<String> dropped() {
    return namesWritten().filter(needs::contains).toList();
  }

  private Stream<String> namesWritten() {
    return writes.stream()
        .filter(written -> written.type() == Resource.Type.NAME)
        .map(Resource::column);
  }

  /** Whether it reads or writes anything under a column's name. */
  public boolean touches(String column) {
    return Stream.concat(allReads().stream(), writes.stream())
        .anyMatch(resource -> resource.isColumn() && resource.column().equals(column));
  }
}
