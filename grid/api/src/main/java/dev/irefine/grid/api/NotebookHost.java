package dev.irefine.grid.api;

import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.UserJobs;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.model.error.Refusal;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The notebook behind {@link IRefine}. This class is not part of the API. */
public abstract class NotebookHost {
  private static final ThreadLocal<NotebookHost> CURRENT = new ThreadLocal<>();

  /** Runs code, during which calls to {@link IRefine} on this thread go to this notebook. */
  public final <T> T serve(Supplier<T> code) {
    CURRENT.set(this);
    try {
      return new UserJobs(engine()).run(code);
    } finally {
      CURRENT.remove();
    }
  }

  protected abstract Engine engine();

  protected abstract GridState grid();

  protected abstract GridState grid(String project);

  protected abstract RowSet selected();

  protected abstract @Nullable Object parameter(String name);

  protected abstract void open(String project, LoadResult table);

  static NotebookHost get() {
    NotebookHost host = CURRENT.get();
    if (host == null) {
      throw new Refusal(
          "call IRefine",
          "this is a Spark task or another thread. Call it first, and use its result in the lambda.");
    }
    return host;
  }
}
