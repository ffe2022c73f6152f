package dev.irefine.formats;

import dev.irefine.formats.spi.Exporter;
import dev.irefine.formats.spi.Format;
import dev.irefine.formats.spi.Importer;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.plugin.Registry;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The formats that can be read, or those that can be written. Plugins register all of them. */
public record Formats<F extends Format>(Registry<F> registry) {
  public static final Formats<Importer> IMPORTERS =
      new Formats<>(new Registry<>(Importer.class, "input format", List.of()));
  public static final Formats<Exporter> EXPORTERS =
      new Formats<>(new Registry<>(Exporter.class, "output format", List.of()));

  /** The names that {@code --format} accepts. */
  public List<String> names() {
    return List.copyOf(registry.names());
  }

  List<F> all() {
    return registry.all();
  }

  F named(String name) {
    return registry
        .find(name.toLowerCase(Locale.ROOT))
        .orElseThrow(() -> unknown("there is no format \"" + name + "\""));
  }

  /** The format that a file's extension names. */
  Optional<F> forFile(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return all().stream()
        .filter(format -> format.extensions().stream().anyMatch(end -> lower.endsWith("." + end)))
        .findFirst();
  }

  Refusal unknown(String reason) {
    return new Refusal(
        "choose a format", reason + ". Give --format one of: " + String.join(", ", names()) + ".");
  }
}
