package dev.irefine.magics;

import dev.irefine.model.error.Interruption;
import org.jspecify.annotations.Nullable;

/**
 * Lets one thread interrupt a piece of work on another, without the interrupt leaking into later
 * work.
 */
final class Interrupter {
  private @Nullable Thread worker;
  private boolean interrupted;

  /** Runs work on this thread. Work that finishes in spite of an interrupt counts as done. */
  void guard(Runnable work) {
    begin();
    try {
      work.run();
    } catch (Exception e) {
      // Interrupted code may throw any exception, so check the flag rather than the type.
      if (end()) {
        throw e instanceof Interruption own ? own : new Interruption();
      }
      throw e;
    } finally {
      end();
    }
  }

  synchronized void interrupt() {
    if (worker != null) {
      interrupted = true;
      worker.interrupt();
    }
  }

  private synchronized void begin() {
    worker = Thread.currentThread();
    interrupted = false;
  }

  /** Whether the work was interrupted. */
  private synchronized boolean end() {
    worker = null;
    Thread.interrupted();
    return interrupted;
  }
}
