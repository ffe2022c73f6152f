package dev.irefine.magics.facet;

import dev.irefine.analysis.facet.Facet;
import dev.irefine.analysis.facet.FacetResult;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.syntax.Option;
import dev.irefine.model.plugin.Extension;
import java.util.List;
import java.util.Optional;

/** The user interface of one class of facet: how {@code %facet} opens it, and how it is shown. */
public interface FacetView<F extends Facet> extends Extension {
  Class<F> facetClass();

  /** The main value of {@code --type} for this facet. */
  @Override
  String name();

  /** Every value of {@code --type} that opens this facet. */
  default List<String> types() {
    return List.of(name());
  }

  /** The type that the options imply when {@code --type} is not given, if they imply one. */
  default Optional<String> impliedType(Arguments arguments) {
    return Optional.empty();
  }

  /** How many columns a facet of this type takes. */
  default int columns(String type) {
    return 1;
  }

  /** The options that select rows in this facet, the usual one first. Any other is refused. */
  List<Option> options();

  F read(String type, FacetArguments given);

  /** Adds to a magic the options from which {@link #read} would build this facet. */
  void write(F facet, MagicText magic);

  /** Whether the magic from {@link #write} selects the same rows as the facet, in any table. */
  boolean isWrittenExactly(F facet);

  Card card(F facet, FacetResult result);
}
