package dev.irefine.magics;

import dev.irefine.grid.cluster.Method;
import dev.irefine.grid.facet.FacetType;
import dev.irefine.grid.grel.function.Library;
import dev.irefine.grid.io.Formats;
import dev.irefine.grid.io.Imports;
import dev.irefine.grid.plugin.Registry;
import dev.irefine.magics.cells.Spellings;
import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.commands.io.ServerExport;
import dev.irefine.magics.facet.FacetViews;
import dev.irefine.workflow.recipe.Operations;
import java.util.List;

/** Every kind of extension that a plugin can add. */
public final class ExtensionPoints {
  public static final List<Registry<?>> ALL =
      List.of(
          Library.FUNCTIONS,
          Operations.TYPES,
          Magics.REGISTRY,
          Spellings.REGISTRY,
          Formats.IMPORTERS.registry(),
          Formats.EXPORTERS.registry(),
          Imports.FILE_STORES,
          Imports.DATABASES,
          ServerExport.DESTINATIONS,
          Method.ALL,
          FacetType.ALL,
          FacetViews.REGISTRY);

  private ExtensionPoints() {}
}
