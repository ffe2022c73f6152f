package dev.irefine.magics.run;

/** What a magic waits for while steps are still getting answers in the background. */
public enum Waiting {
  /** The safe default: no export, check or save can see a table that lacks its answers. */
  FOR_ALL_STEPS,
  /** It shows cells. It waits for the columns that it names, and says if others are to come. */
  TO_SHOW,
  /**
   * It makes a step, which waits for what it depends on. The magic itself waits for the columns
   * that it names, since it may look at them first.
   */
  TO_MAKE_A_STEP,
  /** It applies past steps again, which take in the answers that have come, so it reports those. */
  TO_REAPPLY_STEPS,
  /** It reads no cell. */
  FOR_NOTHING,
  /** It deals with pending steps itself. */
  BY_ITSELF
}
