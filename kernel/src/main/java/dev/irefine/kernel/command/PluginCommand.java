package dev.irefine.kernel.command;

import dev.irefine.engine.spark.EngineSettings;
import dev.irefine.kernel.plugin.PluginFolder;
import dev.irefine.kernel.plugin.PluginJar;
import dev.irefine.model.error.Refusal;
import java.io.PrintWriter;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "plugin", description = "Adds, lists or removes plugins.")
final class PluginCommand {
  @Spec private CommandSpec spec;

  @Command(
      description =
          "Installs a plugin. Only add one that you trust: it can do whatever you can on "
              + "this machine.")
  void add(@Parameters(paramLabel = "JAR") Path jar) {
    PluginJar plugin = folder().add(jar);
    out().println("Added the plugin " + plugin.name() + ". Restart the kernel to use it.");
    print(plugin);
  }

  @Command(description = "Lists the installed plugins, and what each adds.")
  int list() {
    int status = 0;
    for (String name : folder().names()) {
      out().println(name);
      try {
        print(folder().read(name));
      } catch (Refusal refusal) {
        out().println("  " + refusal.getMessage());
        status = 1;
      }
    }
    if (folder().names().isEmpty()) {
      out().println("No plugin is installed in " + folder().folder() + ".");
    }
    return status;
  }

  @Command(description = "Removes a plugin.")
  void remove(@Parameters(paramLabel = "NAME") String name) {
    folder().remove(name);
    out().println("Removed the plugin " + name + ". Restart any running kernel.");
  }

  private void print(PluginJar plugin) {
    plugin.additions().forEach(addition -> out().println("  " + addition));
  }

  private PrintWriter out() {
    return spec.commandLine().getOut();
  }

  private static PluginFolder folder() {
    return PluginFolder.in(EngineSettings.from(System.getenv()).home());
  }
}
