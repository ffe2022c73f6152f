package dev.irefine.kernel.install;

import dev.irefine.magics.jupyterlab.LabExtension;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * Where an installation's parts are.
 *
 * @param jupyterData a folder that Jupyter searches for {@code kernels} and {@code labextensions}
 */
public record InstallLayout(Path prefix, Path jupyterData, String osName) {
  public static InstallLayout under(Path prefix) {
    Path absolute = prefix.toAbsolutePath().normalize();
    return new InstallLayout(
        absolute, absolute.resolve("share/jupyter"), System.getProperty("os.name", ""));
  }

  /** Under {@code ~/.local}, with the kernel where {@code jupyter --data-dir} points. */
  public static InstallLayout forUser(Map<String, String> environment, String osName) {
    Path home = folder(environment, "HOME").orElse(Path.of(System.getProperty("user.home")));
    Path shared = folder(environment, "XDG_DATA_HOME").orElse(home.resolve(".local/share"));
    Path usual = shared.resolve("jupyter");
    if (osName.startsWith("Mac")) {
      usual = home.resolve("Library/Jupyter");
    } else if (osName.startsWith("Windows")) {
      usual =
          folder(environment, "APPDATA").orElse(home.resolve("AppData/Roaming")).resolve("jupyter");
    }
    return new InstallLayout(
        home.resolve(".local"), folder(environment, "JUPYTER_DATA_DIR").orElse(usual), osName);
  }

  private static Optional<Path> folder(Map<String, String> environment, String variable) {
    return Optional.ofNullable(environment.get(variable))
        .filter(value -> !value.isEmpty())
        .map(value -> Path.of(value).toAbsolutePath());
  }

  public Path launcher() {
    return prefix.resolve("bin").resolve(Launcher.forSystem(osName).fileName());
  }

  public Path kernelSpec() {
    return jupyterData.resolve("kernels/irefine");
  }

  public Path labExtension() {
    return jupyterData.resolve("labextensions").resolve(LabExtension.NAME);
  }

  Path jars() {
    return prefix.resolve("lib/irefine");
  }
}
