package dev.irefine.workflow.saved;

/** Brings what an earlier version of the format says up to the present one. */
final class Migration {
  private Migration() {}

  /** In version 1 every step gave OpenRefine's cells, as now only a lenient step does. */
  static SavedStep of(SavedStep step, int version) {
    return version == 1 ? step.asLenient() : step;
  }

  /** And every facet selected by OpenRefine's results. */
  static SavedFacet of(SavedFacet facet, int version) {
    return facet.lenientIf(version == 1);
  }
}
