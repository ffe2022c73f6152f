package dev.irefine.engine.spark;

/**
 * How finely a job is divided into tasks. Each task takes a run of blocks, and costs milliseconds
 * to start.
 */
public enum TaskGranularity {
  /** One task per core, for work on cached blocks that costs less than starting a task. */
  COARSE(1),

  /** A few tasks per core, to balance the load. */
  USUAL(4),

  /** Many tasks per core, for results that the driver consumes as they arrive. */
  FINE(32);

  private final int tasksPerCore;

  TaskGranularity(int tasksPerCore) {
    this.tasksPerCore = tasksPerCore;
  }

  int tasks(int blocks, int cores) {
    return Math.min(blocks, tasksPerCore * cores);
  }
}
