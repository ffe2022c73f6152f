package dev.irefine.kernel.install;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.magics.live.LabExtension;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Installs and uninstalls. It owns the launcher and three folders, and touches nothing else. */
public final class Installer {
  private Installer() {}

  public static void install(Distribution distribution, Layout layout) {

    try {
      replaceJars(distribution, layout.jars());
      Launcher.forSystem(layout.osName()).write(layout.launcher(), layout.jars());
      KernelSpec.write(layout.kernelSpec(), layout.launcher());
      delete(layout.labExtension());
      LabExtension.write(layout.labExtension());
    } catch (IOException e) {
      throw new Refusal(
          "install IRefine", e + ". Give --prefix a folder that you can write to.", e);
    }
  }

  public static void uninstall(Layout layout) {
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
      throw new Refusal("uninstall IRefine", e + ". Run this as the user who installed it.", e);
    }
  }

  /**
   * Copies first, so that a full disk spares the old installation, which may also be the source.
   */
  private static void replaceJars(Distribution distribution, Path jars) throws IOException {
    Path staged = jars.resolveSibling(jars.getFileName() + ".partial");
    delete(staged);
    distribution.copyTo(staged);
    delete(jars);
    Files.move(staged, jars);
  }

  private static void delete(Path root) throws IOException {
    if (Files.exists(root, LinkOption.NOFOLLOW_LINKS)) {
      try (Stream<Path> paths = Files.walk(root)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }
}
