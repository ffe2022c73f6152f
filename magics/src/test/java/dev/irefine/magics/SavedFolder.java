package dev.irefine.magics;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.json.Json;
import dev.irefine.model.json.JsonFields;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;

/**
 * A saved project as files, changed by the rules of the manual and with none of the product's code.
 */
record SavedFolder(Path path) {
  static final Path VERSION_1 = Path.of("src/test/resources/saved/version-1");
  static final String MANIFEST = "irefine-project.json";

  static SavedFolder copyOfVersion1(Path target) throws IOException {
    FileUtils.deleteDirectory(target.toFile());
    FileUtils.copyDirectory(VERSION_1.toFile(), target.toFile());
    return new SavedFolder(target);
  }

  Path manifestFile() {
    return path.resolve(MANIFEST);
  }

  /** Every file, by its path inside the folder. */
  List<String> files() throws IOException {
    try (Stream<Path> all = Files.walk(path)) {
      return all.filter(Files::isRegularFile)
          .map(file -> path.relativize(file).toString())
          .sorted()
          .toList();
    }
  }

  ObjectNode manifest() throws IOException {
    return (ObjectNode) Json.parse(Files.readString(manifestFile()));
  }

  /** Changes the manifest, and gives it the checksum that fits. */
  void edit(Consumer<ObjectNode> change) throws IOException {
    ObjectNode json = manifest();
    change.accept(json);
    var mapper = new JsonMapper();
    json.put("checksum", DigestUtils.sha256Hex(mapper.writeValueAsBytes(json.put("checksum", ""))));
    Files.write(manifestFile(), mapper.writeValueAsBytes(json));
  }

  /** Writes a part, and gives its entry for a manifest. */
  ObjectNode addPart(byte[] lines, int rows) throws IOException {
    var zipped = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(zipped)) {
      out.write(lines);
    }
    String checksum = DigestUtils.sha256Hex(zipped.toByteArray());
    Files.write(partFile(checksum), zipped.toByteArray());
    return JsonFields.object().put("sha256", checksum).put("rows", rows).put("bytes", lines.length);
  }

  byte[] lines(JsonNode part) throws IOException {
    try (var in =
        new GZIPInputStream(Files.newInputStream(partFile(part.get("sha256").asText())))) {
      return in.readAllBytes();
    }
  }

  private Path partFile(String checksum) {
    return path.resolve("parts/" + checksum + ".jsonl.gz");
  }
}
