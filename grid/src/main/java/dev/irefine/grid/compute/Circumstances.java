package dev.irefine.grid.compute;

import dev.irefine.grid.state.GridState;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * What a step can observe beside its grid. A step keeps them, so that computing it again gives the
 * same cells.
 *
 * @param project the name of the grid's own project
 * @param otherProjects the other projects' grids, by name
 */
public record Circumstances(
    OffsetDateTime time,
    long seed,
    Map<String, @Nullable Object> parameters,
    String project,
    Map<String, GridState> otherProjects) {

  /** Now, with a new seed, no parameters and no other project. */
  public static Circumstances alone(String project) {
    return now(Map.of(), project, Map.of());
  }

  public static Circumstances now(
      Map<String, @Nullable Object> parameters, String project, Map<String, GridState> others) {
    return new Circumstances(
        OffsetDateTime.now(ZoneOffset.UTC), new Random().nextLong(), parameters, project, others);
  }

  public Circumstances at(OffsetDateTime otherTime, long otherSeed) {
    return new Circumstances(otherTime, otherSeed, parameters, project, otherProjects);
  }

  /** Whether a project's name, as an expression gives it, means the grid's own. */
  public boolean isOwnProject(String name) {
    return name.isEmpty() || name.equals(project);
  }
}
