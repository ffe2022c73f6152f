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

  /** The name of the project that a save to this folder would replace. */
  public static Optional<String> occupant(Path folder) {
    return Optional.ofNullable(Manifest.peek(folder).path("name").textValue());
  }

  /** One path of each kind that a save writes, for a test against patterns. */
  public static List<Path> typicalFiles(Path folder) {
    return List.of(
        folder.resolve(Manifest.NAME), folder.resolve(Part.FOLDER).resolve("0.jsonl.gz"));
  }

  /**
   * Replaces any earlier save in the folder, or else leaves that whole.
   *
   * @return the number of facets saved
   */
  public static int save(Project project, Path path) {
    Path folder = path.toAbsolutePath().normalize();
    try (Staging staging = Staging.in(folder)) {
      Manifest.peek(folder); // Refuses the save of a newer release.
      var writer =
          new ProjectWriter(new Tables(project.grid().engine(), folder), staging.prepare());
      Contents contents = writer.write(project);
      staging.commit(Manifest.seal(contents.toJson()), contents.parts());
      return contents.facets().size();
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
        written,
        project.source().writeBack());
  }

  private int table(GridState grid) {
    return positions.computeIfAbsent(
        grid,
        unseen -> {
          written.add(tables.write(grid, staged));
          return written.size() - 1;
        });
  }
}
