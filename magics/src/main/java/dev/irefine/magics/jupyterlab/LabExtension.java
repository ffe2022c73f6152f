package dev.irefine.magics.jupyterlab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.json.Json;
import dev.irefine.model.json.JsonFields;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * The JupyterLab extension, whose files are resources from {@code src/main/js}. They are installed
 * as they are written, so no step needs Node.
 */
public final class LabExtension {
  /** The name of the extension, and of its comm target. */
  public static final String NAME = "irefine";

  private static final String LOADER = "loader.js";

  private LabExtension() {}

  /** Writes a prebuilt extension into a folder of {@code labextensions}. */
  public static void write(Path folder) throws IOException {
    SortedMap<String, String> files = files();
    // Browsers cache these for a year, so their folder is named after their content.
    String modules = "static/" + UUID.nameUUIDFromBytes(files.toString().getBytes(UTF_8));
    for (var file : files.entrySet()) {
      Path copy = folder.resolve(modules).resolve(file.getKey());
      Files.createDirectories(copy.getParent());
      Files.writeString(copy, file.getValue());
    }
    ObjectNode manifest =
        JsonFields.object()
            .put("name", NAME)
            .put("description", "Point and click in IRefine's tables, facets and history.");
    manifest.put(
        "version",
        requireNonNullElse(LabExtension.class.getPackage().getImplementationVersion(), "0.0.0"));
    manifest
        .putObject("jupyterlab")
        .put("extension", true)
        .putObject("_build")
        .put("load", modules + "/" + LOADER)
        .put("extension", "./extension");
    Files.writeString(folder.resolve("package.json"), Json.pretty(manifest));
  }

  private static SortedMap<String, String> files() throws IOException {
    URI loader =
        URI.create(requireNonNull(LabExtension.class.getResource("js/" + LOADER)).toString());
    try (FileSystem jar =
        loader.getScheme().equals("jar") ? FileSystems.newFileSystem(loader, Map.of()) : null) {
      return filesUnder(requireNonNull(Path.of(loader).getParent()));
    }
  }

  private static SortedMap<String, String> filesUnder(Path root) throws IOException {
    var files = new TreeMap<String, String>();
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path path : paths.filter(Files::isRegularFile).toList()) {
        files.put(root.relativize(path).toString(), Files.readString(path));
      }
    }
    return files;
  }
}
