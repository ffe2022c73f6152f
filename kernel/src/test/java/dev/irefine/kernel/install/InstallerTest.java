package dev.irefine.kernel.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstallerTest {
  @TempDir Path folder;

  @Test
  void anUpgradeLeavesOnlyTheJarsThatTheManifestNames() throws IOException {
    InstallLayout layout = InstallLayout.under(folder.resolve("prefix"));
    Installer.install(build("old.jar"), layout);
    Installer.install(build("new.jar"), layout);
    assertThat(layout.jars().resolve("lib").toFile().list()).containsExactly("new.jar");
  }

  @Test
  void aFailedUpgradeLeavesTheOldInstallation() throws IOException {
    InstallLayout layout = InstallLayout.under(folder.resolve("prefix"));
    Installer.install(build("old.jar"), layout);
    Distribution broken = build("new.jar");
    assertThat(broken.isWhole()).isTrue();
    Files.delete(folder.resolve("lib/new.jar"));
    assertThat(broken.isWhole()).isFalse();
    assertThatThrownBy(() -> Installer.install(broken, layout)).isInstanceOf(Refusal.class);
    assertThat(layout.jars().resolve("lib/old.jar")).exists();
  }

  @Test
  void uninstallingSparesOtherKernelsAndRefusesASecondTime() throws IOException {
    InstallLayout layout = InstallLayout.under(folder.resolve("prefix"));
    Path other = Files.createDirectories(layout.kernelSpec().resolveSibling("python3"));
    Installer.install(build("a.jar"), layout);
    Installer.uninstall(layout);
    assertThat(other).exists();
    assertThatThrownBy(() -> Installer.uninstall(layout)).hasMessageContaining("not installed");
  }

  @ParameterizedTest
  @CsvSource({
    "Linux, XDG_DATA_HOME, '', /u/.local/share/jupyter",
    "Linux, XDG_DATA_HOME, /xdg, /xdg/jupyter",
    "Mac OS X, XDG_DATA_HOME, /xdg, /u/Library/Jupyter",
    "Windows 11, APPDATA, /roaming, /roaming/jupyter",
    "Mac OS X, JUPYTER_DATA_DIR, /data, /data"
  })
  void aUsersKernelGoesWhereJupyterLooks(String os, String variable, String value, Path expected) {
    assertThat(InstallLayout.forUser(Map.of("HOME", "/u", variable, value), os).jupyterData())
        .isEqualTo(expected);
  }

  @Test
  void theWindowsLauncherKeepsItsLineEndsAndTakesAPercentSignAsText() throws IOException {
    InstallLayout layout =
        InstallLayout.forUser(Map.of("HOME", folder + "/Some One"), "Windows 11");
    Installer.install(build("a.jar"), layout);
    assertThat(layout.launcher())
        .hasFileName("irefine.cmd")
        .content()
        .contains("\r\nset \"java=" + System.getProperty("java.home") + "/bin/java.exe\"\r\n")
        .doesNotContain("Some One");
    assertThat(Launcher.WINDOWS.assignment("java", Path.of("100% mine")))
        .isEqualTo("set \"java=100%% mine\"");
  }

  @Test
  void uninstallingRemovesALinkButNotWhatItLeadsTo() throws IOException {
    InstallLayout layout = InstallLayout.under(folder.resolve("prefix"));
    Path mine = Files.createFile(Files.createDirectory(folder.resolve("mine")).resolve("a.csv"));
    Installer.install(build("a.jar"), layout);
    Files.createSymbolicLink(layout.jars().resolve("link"), folder.resolve("mine"));
    Installer.uninstall(layout);
    assertThat(layout.jars()).doesNotExist();
    assertThat(mine).exists();
  }

  private Distribution build(String dependency) throws IOException {
    Files.createFile(Files.createDirectories(folder.resolve("lib")).resolve(dependency));
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, "lib/" + dependency);
    Path jar = folder.resolve("irefine.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    return new Distribution(jar);
  }
}
