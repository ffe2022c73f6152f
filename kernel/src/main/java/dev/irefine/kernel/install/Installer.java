package dev.irefine.kernel.install;

import static dev.irefine.formats.error.FileMessages.cause;
import static org.apache.commons.io.file.PathUtils.delete;

import dev.irefine.magics.jupyterlab.LabExtension;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Installs and uninstalls. It owns the launcher and three folders, and touches nothing else. */
public final class Installer {
  private Installer() {}

  public static void install(Distribution distribution, InstallLayout layout) {
    try {
      replaceJars(distribution, layout.jars());
      Launcher.forSystem(layout.osName()).write(layout.launcher(), layout.jars());
      KernelSpec.write(layout.kernelSpec(), layout.launcher());
      delete(layout.labExtension());
      LabExtension.write(layout.labExtension());
    } catch (IOException e) {
      throw new Refusal(
          "install IRefine in " + layout.prefix(),
          cause(e) + ". Give --prefix a folder that you can write to.",
          e);
    }
  }

  public static void uninstall(InstallLayout layout) {
    List<Path> parts =
        List.of(layout.kernelSpec(), layout.labExtension(), layout.launcher(), layout.jars());
    if (parts.stream().noneMatch(Files::exists)) {
      throw new Refusal(
          "uninstall IRefine",
          "it is not installed under %s. Give the --prefix that it was installed with."
              .formatted(layout.prefix()));
    }
    try {
      for (Path part : parts) {
        delete(part);
      }
    } catch (IOException e) {
      throw new Refusal(
          "uninstall IRefine", cause(e) + ". Run this as the user who installed it.", e);
    }
  }

  /**
   * Copies the new jars first: a full disk then leaves the old installation intact, and the old one
   * may be the source. The old folder is moved before it is deleted, because Windows would delete
   * only the jars that are not in use.
   */
  private static void replaceJars(Distribution distribution, Path jars) throws IOException {
    Path staged = jars.resolveSibling(jars.getFileName() + ".partial");
    Path old = jars.resolveSibling(jars.getFileName() + ".old");
    delete(staged);
    delete(old);
    distribution.copyTo(staged);
    if (Files.exists(jars)) {
      Files.move(jars, old);
    }
    Files.move(staged, jars);
    delete(old);
  }
}
