package dev.irefine.engine.spark;

/**
 * How finely a job is cut into tasks, each of which takes a run of blocks and costs milliseconds.
 */
public enum TaskGranularity {
  /** For work on stored blocks that costs less than starting a task. */
  COARSE(1),

  /** A few tasks a core even the load. */
  USUAL(4),

  /** For answers that the driver works on as they come. */
  FINE(32);

  private final int tasksPerCore;

  TaskGranularity(int tasksPerCore) {
    this.tasksPerCore = tasksPerCore;
  }

  int tasks(int blocks, int cores) {
    return Math.min(blocks, tasksPerCore * cores);
  }
}
