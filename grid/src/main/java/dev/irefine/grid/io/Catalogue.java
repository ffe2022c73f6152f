package dev.irefine.grid.io;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.Format;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The formats that can be read, or those that can be written. */
record Catalogue<F extends Format>(List<F> formats) {
  static <F extends Format> Catalogue<F> of(Class<F> ability, List<Format> all) {
    return new Catalogue<>(all.stream().filter(ability::isInstance).map(ability::cast).toList());
  }

  F named(String name) {
    return formats.stream()
        .filter(format -> format.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(() -> unknown("there is no format \"" + name + "\""));
  }

  /** The format that a file's extension names. */
  Optional<F> forFile(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return formats.stream()
        .filter(format -> format.extensions().stream().anyMatch(end -> lower.endsWith("." + end)))
        .findFirst();
  }

  List<String> names() {
    return formats.stream().map(Format::name).toList();
  }

  Refusal unknown(String reason) {
    return new Refusal(
        "choose a format", reason + ". Give --format one of: " + String.join(", ", names()) + ".");
  }
}
