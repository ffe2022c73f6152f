package dev.irefine.magics.run;

/** Which pending steps a magic waits for before it runs. See {@link PendingStep}. */
public enum Waiting {
  /** Waits for all. This is the default, so that no export, check or save sees missing answers. */
  FOR_ALL_STEPS,
  /**
   * The magic shows cells. It waits for the columns that it names, and notes other pending steps.
   */
  TO_SHOW,
  /**
   * The magic makes a step, which waits for its own inputs. The magic also waits for the columns
   * that it names, since it may read them before it makes the step.
   */
  TO_MAKE_A_STEP,
  /**
   * The magic applies past steps again. That picks up finished answers, so it reports them first.
   */
  TO_REAPPLY_STEPS,
  /** The magic reads no cells, so it never waits. */
  FOR_NOTHING,
  /** The magic handles pending steps itself, as {@code %wait} does. */
  BY_ITSELF
}
