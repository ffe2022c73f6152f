package dev.irefine.magics.facet;

import dev.irefine.analysis.facet.Facet;
import dev.irefine.analysis.facet.FacetResult;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.syntax.Option;
import dev.irefine.model.plugin.Extension;
import java.util.List;
import java.util.Optional;

/** The notebook's side of one class of facet: how {@code %facet} opens it, and how it is shown. */
public interface FacetView<F extends Facet> extends Extension {
  Class<F> facetClass();

  /** What {@code --type} calls it. */
  @Override
  String name();

  /** Every word of {@code --type} that opens it. */
  default List<String> types() {
    return List.of(name());
  }

  /** The type that the arguments ask for even without {@code --type}, if any. */
  default Optional<String> impliedType(Arguments arguments) {
    return Optional.empty();
  }

  /** How many columns one of its types takes. */
  default int columns(String type) {
    return 1;
  }

  /** The options that it selects by, the usual one first. Any other is refused. */
  List<Option> options();

  F read(String type, FacetArguments given);

  /** Adds the options that {@link #read} would read as this facet. */
  void write(F facet, MagicText magic);

  /** Whether what {@link #write} gives selects the same rows as the facet in any table. */
  boolean isWrittenExactly(F facet);

  Card card(F facet, FacetResult result);
}
