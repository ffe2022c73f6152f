package dev.irefine.magics;

import dev.irefine.analysis.clustering.ClusteringMethod;
import dev.irefine.analysis.facet.FacetType;
import dev.irefine.expressions.grel.function.FunctionLibrary;
import dev.irefine.formats.Formats;
import dev.irefine.formats.Imports;
import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.commands.io.ServerExport;
import dev.irefine.magics.facet.FacetViews;
import dev.irefine.magics.transcript.MagicWriters;
import dev.irefine.model.plugin.Registry;
import dev.irefine.workflow.recipe.Operations;
import java.util.List;

/** Every kind of extension that a plugin can add. */
public final class ExtensionPoints {
  public static final List<Registry<?>> ALL =
      List.of(
          FunctionLibrary.FUNCTIONS,
          Operations.TYPES,
          Magics.REGISTRY,
          MagicWriters.REGISTRY,
          Formats.IMPORTERS.registry(),
          Formats.EXPORTERS.registry(),
          Imports.FILE_STORES,
          Imports.DATABASES,
          ServerExport.DESTINATIONS,
          ClusteringMethod.ALL,
          FacetType.ALL,
          FacetViews.REGISTRY);

  private ExtensionPoints() {}
}
