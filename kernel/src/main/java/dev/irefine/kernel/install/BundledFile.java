package dev.irefine.kernel.install;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;

/** A text resource of this package that is copied into an installation. */
record BundledFile(String name) {
  String text() throws IOException {
    return IOUtils.toString(requireNonNull(BundledFile.class.getResource(name)), UTF_8);
  }

  void copyInto(Path folder) throws IOException {
    Files.writeString(folder.resolve(name), text());
  }
}
