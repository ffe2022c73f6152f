package dev.irefine.model.plugin;

import static java.util.Comparator.comparing;

import dev.irefine.model.error.Refusal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * The plugins that a class loader offers.
 *
 * @param loaded the built-in ones and then the others, each in the order of their names
 * @param failures for each plugin that could not be loaded, its class and the cause
 */
public record Plugins(List<LoadedPlugin> loaded, List<String> failures) {
  /** Those on the class path. They are loaded at the first call. */
  public static Plugins installed() {
    return Installed.PLUGINS;
  }

  public static Plugins load(ClassLoader classes) {
    var loaded = new ArrayList<LoadedPlugin>();
    var failures = new ArrayList<String>();
    Iterator<ServiceLoader.Provider<Plugin>> providers =
        ServiceLoader.load(Plugin.class, classes).stream().iterator();
    try {
      while (providers.hasNext()) {
        ServiceLoader.Provider<Plugin> provider = providers.next();
        try {
          loaded.add(LoadedPlugin.of(provider.get()));
        } catch (ServiceConfigurationError | LinkageError | RuntimeException e) {
          failures.add(provider.type().getName() + ": " + ExceptionUtils.getRootCauseMessage(e));
        }
      }
    } catch (ServiceConfigurationError | LinkageError e) {
      failures.add(ExceptionUtils.getRootCauseMessage(e));
    }
    loaded.sort(
        comparing((LoadedPlugin each) -> !each.builtIn()).thenComparing(LoadedPlugin::name));
    return new Plugins(List.copyOf(loaded), List.copyOf(failures));
  }

  /** Those that are not part of IRefine. */
  public List<LoadedPlugin> added() {
    return loaded.stream().filter(plugin -> !plugin.builtIn()).toList();
  }

  public boolean has(String name) {
    return loaded.stream().anyMatch(plugin -> plugin.name().equals(name));
  }

  /** Without one of its plugins, IRefine could take a file for another format and misread it. */
  public void requireAllLoaded() {
    if (!failures.isEmpty()) {
      throw new Refusal(
          "load a plugin",
          failures.get(0)
              + "\nIt may have been built for another version of IRefine. In a terminal, irefine plugin list shows which plugin it is. Replace or remove it, and restart the kernel.");
    }
  }

  private static final class Installed {
    static final Plugins PLUGINS = load(Plugin.class.getClassLoader());
  }
}
