package dev.irefine.workflow.project;

import com.google.common.collect.Sets;
import java.util.Set;

/**
 * The save that a project was opened from. Steps are given by their seeds, which survive a rewrite.
 *
 * @param checksum the checksum of the save's manifest
 * @param steps the steps in the save
 * @param takenBack the saved steps that were undone because their notebook is running again
 */
public record Revision(String checksum, Set<Long> steps, Set<Long> takenBack) {
  public Revision takingBack(Set<Long> more) {
    return new Revision(checksum, steps, Set.copyOf(Sets.union(takenBack, more)));
  }
}
