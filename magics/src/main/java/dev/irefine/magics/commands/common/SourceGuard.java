package dev.irefine.magics.commands.common;

import dev.irefine.formats.source.LocalFiles;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.model.error.Refusal;
import dev.irefine.workflow.project.Project;
import dev.irefine.workflow.saved.ProjectWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Stops a notebook from writing to a file that its next run would load. */
public final class SourceGuard {
  private SourceGuard() {}

  /** Resolves a path to write to, and refuses it if any open project is loaded from there. */
  public static Path target(MagicContext context, String typed) {
    Path target = context.path(typed);
    for (Project project : context.workspace().projects().values()) {
      for (Path source : project.source().files()) {
        protect(project, source, target, "export to " + target.getFileName(), "%export");
      }
    }
    return target;
  }

  /** Like {@link #target}, for a save. A project may be saved to the folder it was opened from. */
  public static void protectFromSave(MagicContext context, Path folder) {
    for (Project project : context.workspace().projects().values()) {
      for (Path source : project.source().files()) {
        if (!source.startsWith(folder)) {
          ProjectWriter.typicalFiles(folder)
              .forEach(file -> protect(project, source, file, "save", "%save"));
        }
      }
    }
  }

  private static void protect(
      Project project, Path source, Path target, String action, String magic) {
    try {
      if (LocalFiles.reaches(source, target)) {
        throw new Refusal(
            action,
            "the project "
                + project.name()
                + (Files.isRegularFile(source)
                    ? " was loaded from that file. Choose another name"
                    : " is loaded from "
                        + source
                        + ", so the next run would load that file too. Choose a place outside it")
                + ". Only "
                + magic
                + " --force writes there.");
      }
    } catch (IOException e) {
      throw new Refusal(
          action, "it cannot be read (" + e.getMessage() + "). Choose another name.", e);
    }
  }
}
