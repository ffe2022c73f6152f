package dev.irefine.magics.commands.common;

import dev.irefine.magics.run.Journal;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.run.StaleCell;
import dev.irefine.model.error.Refusal;
import dev.irefine.workflow.history.History;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks, before a table is written or tested, that it matches what the notebook's cells say. */
public final class StalenessCheck {
  private StalenessCheck() {}

  /**
   * Refuses to write a table while a failed replay has left steps parked. Warns of other
   * mismatches.
   */
  public static void check(MagicContext context, String verb, boolean forced) {
    Optional<String> failure = context.journal().failure(context.project().name());
    if (failure.isPresent() && !forced) {
      throw new Refusal(
          verb,
          "steps are parked, so the table is not what the notebook says. "
              + failure.get()
              + "\nCorrect that and run its cell, or add --force to "
              + verb
              + " the table as it is.");
    }
    List<Journal.Entry> skipped = parkedAbove(context);
    if (!skipped.isEmpty() && !forced) {
      throw new Refusal(
          verb,
          "the table lacks %s from the cells above, since %%load ran again. Run those cells, or add --force to %s the table as it is."
              .formatted(Journal.describe(skipped), verb));
    }
    warn(context);
  }

  /** Parked steps below the running cell are no fault: Run All has yet to reach them. */
  private static List<Journal.Entry> parkedAbove(MagicContext context) {
    return context.journal().parked().stream()
        .filter(entry -> entry.project().equals(context.project().name()))
        .filter(entry -> !entry.steps().isEmpty() && context.order().isAboveRunning(entry.cell()))
        .toList();
  }

  /** Warns of parked steps, and of cells that were deleted, moved, edited or skipped. */
  public static void warn(MagicContext context) {
    History history = context.project().history();
    var staleCells = new ArrayList<>(StaleCell.find(context.journal(), context.order(), history));
    staleCells.addAll(StaleCell.below(context.journal(), context.order(), history));
    StaleCell.warnings(staleCells).forEach(context::warn);
    List<Journal.Entry> parked = context.journal().parked();
    if (!parked.isEmpty()) {
      context.warn(
          "This leaves out "
              + Journal.describe(parked)
              + ". Run their cells or %redo --all; if the cells are gone, use %redo --discard.");
    }
  }
}
