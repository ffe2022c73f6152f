package dev.irefine.expressions.evaluation;

import dev.irefine.engine.state.GridState;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Everything besides the grid that a step's result can depend on. A step keeps its context, so that
 * recomputing it gives the same cells.
 *
 * @param project the name of the grid's own project
 * @param otherProjects the other projects' grids, by name
 * @param lenient whether to give OpenRefine's cells even where they are wrong, and to read as null
 *     a missing column that only an expression mentions
 */
public record EvaluationContext(
    OffsetDateTime time,
    long seed,
    Map<String, @Nullable Object> parameters,
    String project,
    Map<String, GridState> otherProjects,
    boolean lenient) {

  /** Now, with a new seed, no parameters and no other project. */
  public static EvaluationContext alone(String project) {
    return now(Map.of(), project, Map.of());
  }

  public static EvaluationContext now(
      Map<String, @Nullable Object> parameters, String project, Map<String, GridState> others) {
    return new EvaluationContext(
        OffsetDateTime.now(ZoneOffset.UTC),
        new Random().nextLong(),
        parameters,
        project,
        others,
        false);
  }

  public EvaluationContext at(OffsetDateTime otherTime, long otherSeed) {
    return new EvaluationContext(otherTime, otherSeed, parameters, project, otherProjects, lenient);
  }

  public EvaluationContext withLenient(boolean isLenient) {
    return new EvaluationContext(time, seed, parameters, project, otherProjects, isLenient);
  }

  /** Whether a project's name, as an expression gives it, means the grid's own. */
  public boolean isOwnProject(String name) {
    return name.isEmpty() || name.equals(project);
  }
}
