package dev.irefine.workflow.saved;

/** Upgrades the steps and facets of an earlier version of the format. */
final class Migration {
  private Migration() {}

  /** In version 1 every step gave OpenRefine's cells, as now only a lenient step does. */
  static SavedStep of(SavedStep step, int version) {
    return version == 1 ? step.asLenient() : step;
  }

  /** In version 1 every facet evaluated its expression as OpenRefine does. */
  static SavedFacet of(SavedFacet facet, int version) {
    return facet.lenientIf(version == 1);
  }
}
