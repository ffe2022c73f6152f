package dev.irefine.kernel.install;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The script that starts IRefine, which reads the user's JVM options afresh at every start. */
enum Launcher {
  UNIX("irefine", "irefine.sh", "java") {
    @Override
    String assignment(String variable, Path value) {
      return variable + "='" + value.toString().replace("'", "'\\''") + "'";
    }
  },
  WINDOWS("irefine.cmd", "irefine.cmd", "java.exe") {
    @Override
    String assignment(String variable, Path value) {
      return "set \"" + variable + "=" + value.toString().replace("%", "%%") + "\"";
    }
  };

  private static final Pattern SETTING = Pattern.compile("(?m)^(?:set \")?(java|jars)=.*");

  private final String fileName;
  private final String template;
  private final String java;

  Launcher(String fileName, String template, String java) {
    this.fileName = fileName;
    this.template = template;
    this.java = java;
  }

  static Launcher forSystem(String osName) {
    return osName.startsWith("Windows") ? WINDOWS : UNIX;
  }

  String fileName() {
    return fileName;
  }

  /** Writes the script, with the paths of this Java and, on Unix, of the jars filled in. */
  void write(Path script, Path jars) throws IOException {
    var settings =
        Map.of("java", Path.of(System.getProperty("java.home"), "bin", java), "jars", jars);
    String text =
        SETTING
            .matcher(new BundledFile(template).text())
            .replaceAll(
                found ->
                    Matcher.quoteReplacement(
                        assignment(found.group(1), requireNonNull(settings.get(found.group(1))))));
    new BundledFile("jvm.options").copyInto(jars);
    Files.createDirectories(script.getParent());
    Files.deleteIfExists(script); // Never write through a link.
    Files.writeString(script, text);
    if (this == UNIX) {
      Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwxr-xr-x"));
    }
  }

  abstract String assignment(String variable, Path value);
}
