package dev.irefine.kernel.install;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;

/** The program's files: a main jar, and the jars beside it that its manifest names. */
public record Distribution(Path mainJar) {
  /** The distribution that this process runs from. */
  public static Distribution running() {
    try {
      return new Distribution(
          Path.of(Distribution.class.getProtectionDomain().getCodeSource().getLocation().toURI()));
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  void copyTo(Path folder) throws IOException {
    for (String name : fileNames()) {
      Path copy = folder.resolve(name);
      Files.createDirectories(copy.getParent());
      Files.copy(mainJar.resolveSibling(name), copy);
    }
  }

  boolean isWhole() {
    try {
      return fileNames().stream().map(mainJar::resolveSibling).allMatch(Files::exists);
    } catch (IOException unreadable) {
      return false;
    }
  }

  /** Lists the jars from the manifest, because a build folder also holds jars of earlier builds. */
  private List<String> fileNames() throws IOException {
    try (JarFile jar = new JarFile(mainJar.toFile())) {
      String classPath = jar.getManifest().getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
      return List.of((mainJar.getFileName() + " " + classPath).split(" "));
    }
  }
}
