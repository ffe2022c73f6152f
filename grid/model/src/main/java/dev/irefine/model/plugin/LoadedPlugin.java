package dev.irefine.model.plugin;

import java.util.List;

/**
 * A plugin that has listed its extensions.
 *
 * @param builtIn whether it is part of IRefine itself
 */
public record LoadedPlugin(String name, boolean builtIn, List<Extension> extensions) {
  static LoadedPlugin of(Plugin plugin) {
    boolean builtIn = plugin.getClass().getName().startsWith("dev.irefine.");
    return new LoadedPlugin(plugin.name(), builtIn, List.copyOf(plugin.extensions()));
  }

  public <E extends Extension> List<E> extensions(Class<E> kind) {
    return extensions.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
