package dev.irefine.model.plugin;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableListMultimap;
import dev.irefine.model.error.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The extensions of one kind, by name: IRefine's own, and then those of the installed plugins. */
public final class Registry<E extends Extension> {
  private final Class<E> kind;
  private final String noun;

  /** Built at first use, since a plugin that is still loading may cause a registry to be made. */
  private final Supplier<ImmutableListMultimap<String, Entry<E>>> entries;

  /**
   * @param noun what messages call one of them, such as {@code function}
   * @param own those that no plugin lists
   */
  public Registry(Class<E> kind, String noun, List<? extends E> own) {
    this(kind, noun, own, Plugins::installed);
  }

  Registry(Class<E> kind, String noun, List<? extends E> own, Supplier<Plugins> plugins) {
    this.kind = kind;
    this.noun = noun;
    this.entries = Suppliers.memoize(() -> index(own, plugins.get()));
  }

  private ImmutableListMultimap<String, Entry<E>> index(List<? extends E> own, Plugins plugins) {
    var byName = ImmutableListMultimap.<String, Entry<E>>builder();
    own.forEach(each -> byName.put(each.name(), new Entry<>(each, Optional.empty())));
    for (LoadedPlugin plugin : plugins.loaded()) {
      Optional<String> added = plugin.builtIn() ? Optional.empty() : Optional.of(plugin.name());
      plugin.extensions(kind).forEach(each -> byName.put(each.name(), new Entry<>(each, added)));
    }
    return byName.build();
  }

  public Class<E> kind() {
    return kind;
  }

  public String noun() {
    return noun;
  }

  public List<E> all() {
    return entries.get().values().stream().map(Entry::extension).toList();
  }

  public Set<String> names() {
    return entries.get().keySet();
  }

  /** Refuses a name that two extensions have, as can happen after an upgrade. */
  public Optional<E> find(String name) {
    List<Entry<E>> found = entries.get().get(name);
    if (found.size() > 1) {
      throw new Refusal(
          "use the " + noun + " " + name,
          "both %s and %s define it. Remove a plugin with irefine plugin remove, and restart the kernel."
              .formatted(found.get(0).origin(), found.get(1).origin()));
    }
    return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0).extension());
  }

  /** The plugin that must be installed for a name to be found. Empty if IRefine itself has it. */
  public Optional<String> pluginOf(String name) {
    return entries.get().get(name).stream().findFirst().flatMap(Entry::plugin);
  }

  private record Entry<E>(E extension, Optional<String> plugin) {
    String origin() {
      return plugin.map(name -> "the plugin " + name).orElse("IRefine");
    }
  }
}
