package dev.irefine.workflow.saved;

import dev.irefine.grid.fault.Interruption;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.Phrases;
import dev.irefine.grid.state.GridState;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.project.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One save of a project. */
public final class ProjectWriter {
  private final Tables tables;
  private final Path staged;

  /** Steps that read the same grid share one table. */
  private final Map<GridState, Integer> positions = new HashMap<>();

  private final List<SavedTable> written = new ArrayList<>();

  private ProjectWriter(Tables tables, Path staged) {
    this.tables = tables;
    this.staged = staged;
  }

  /** Replaces any earlier save in the folder, or else leaves that whole. */
  public static Saved save(Project project, Path path) {
    Path folder = path.toAbsolutePath().normalize();
    try (Staging staging = Staging.in(folder)) {
      Optional<String> replaced =
          Optional.ofNullable(Manifest.peek(folder).path("name").textValue());
      var writer =
          new ProjectWriter(new Tables(project.grid().engine(), folder), staging.prepare());
      Contents contents = writer.write(project);
      staging.commit(Manifest.seal(contents.toJson()), contents.parts());
      return new Saved(contents.facets().size(), replaced);
    } catch (IOException e) {
      Interruption.check();
      throw new Refusal(
          "save",
          "writing failed ("
              + Phrases.cause(e)
              + "). Check that the disk has room and that you may write there.",
          e);
    }
  }

  private Contents write(Project project) {
    History history = project.history();
    return new Contents(
        project.name(),
        table(history.origin().grid()),
        table(history.grid()),
        history.position(),
        project.mode(),
        project.facets().stream().flatMap(facet -> SavedFacet.of(facet, history).stream()).toList(),
        history.steps().stream().map(step -> SavedStep.of(step, this::table)).toList(),
        written);
  }

  private int table(GridState grid) {
    return positions.computeIfAbsent(
        grid,
        unseen -> {
          written.add(tables.write(grid, staged));
          return written.size() - 1;
        });
  }

  /**
   * What a save did.
   *
   * @param replaced the name of the project that the folder held before
   */
  public record Saved(int facets, Optional<String> replaced) {}
}
