package dev.irefine.kernel.plugin;

import static dev.irefine.formats.error.FileMessages.cause;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Suggestions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * The folder of a user's plugins, one jar for each, named after the plugin. It is outside the
 * installation, so it survives an upgrade.
 */
public record PluginFolder(Path folder) {
  public static PluginFolder in(Path home) {
    return new PluginFolder(home.resolve("plugins"));
  }

  public List<String> names() {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(Path::toString)
          .filter(file -> file.endsWith(".jar"))
          .map(FilenameUtils::getBaseName)
          .sorted()
          .toList();
    } catch (IOException e) {
      throw failure("list the plugins", e);
    }
  }

  /** Loads an installed plugin to see what it adds. Refuses one that fails to load. */
  public PluginJar read(String name) {
    return PluginJar.read(jarOf(name));
  }

  /** Checks a jar and copies it here, in place of any earlier version. */
  public PluginJar add(Path jar) {
    try {
      PluginJar plugin = PluginJar.read(jar);
      names().stream()
          .filter(other -> !other.equals(plugin.name()))
          .forEach(other -> refuseOverlap(plugin, other));
      Path copy = Files.createDirectories(folder).resolve(plugin.name() + ".partial");
      Files.copy(jar, copy, REPLACE_EXISTING);
      Files.move(copy, jarOf(plugin.name()), ATOMIC_MOVE);
      return plugin;
    } catch (Refusal refusal) {
      throw refusal.during("add the plugin " + jar);
    } catch (IOException e) {
      throw failure("add the plugin " + jar, e);
    }
  }

  public void remove(String name) {
    String action = "remove the plugin " + name;
    if (!names().contains(name)) {
      throw new Refusal(
          action,
          "it is not installed. "
              + Suggestions.suggest(name, names(), "irefine plugin list shows those that are."));
    }
    try {
      Files.delete(jarOf(name));
    } catch (IOException e) {
      throw failure(action, e);
    }
  }

  private void refuseOverlap(PluginJar plugin, String other) {
    List<String> taken;
    try {
      taken = read(other).additions();
    } catch (Refusal brokenAnyway) {
      return;
    }
    for (String addition : plugin.additions()) {
      if (taken.contains(addition)) {
        throw new Refusal(
            "add the plugin",
            "the plugin %s has the %s too. Remove that plugin first.".formatted(other, addition));
      }
    }
  }

  private Path jarOf(String name) {
    return folder.resolve(name + ".jar");
  }

  private Refusal failure(String action, IOException cause) {
    return new Refusal(
        action,
        cause(cause) + ". Stop any running kernel, and check that you may write to " + folder + ".",
        cause);
  }
}
