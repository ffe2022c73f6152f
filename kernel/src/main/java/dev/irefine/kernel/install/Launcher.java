package dev.irefine.kernel.install;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes the {@code irefine} script, which reads the user's JVM options afresh at every start. */
final class Launcher {
  private static final Pattern PLACEHOLDER = Pattern.compile("@(JAVA|JAR)@");

  private Launcher() {}

  static void write(Path script, Path mainJar) throws IOException {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    String text =
        PLACEHOLDER
            .matcher(template())
            .replaceAll(
                found ->
                    Matcher.quoteReplacement(
                        quote(found.group(1).equals("JAVA") ? java : mainJar)));
    Files.createDirectories(script.getParent());
    Files.deleteIfExists(script); // Never write through a link.
    Files.writeString(script, text);
    Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwxr-xr-x"));
  }

  private static String template() throws IOException {
    try (InputStream in = requireNonNull(Launcher.class.getResourceAsStream("irefine.sh"))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static String quote(Path path) {
    return "'" + path.toString().replace("'", "'\\''") + "'";
  }
}
