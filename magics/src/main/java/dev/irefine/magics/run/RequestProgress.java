package dev.irefine.magics.run;

import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.Output;
import dev.irefine.workflow.web.ProgressListener;
import dev.irefine.workflow.web.RequestCounts;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;

/** The progress of the requests that a cell waits for. */
public final class RequestProgress implements ProgressListener {
  private static final long EVERY_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

  private final Progress progress;
  private final Output output;
  private long due = System.nanoTime();

  public RequestProgress(Progress progress, Output output) {
    this.progress = progress;
    this.output = output;
  }

  @Override
  public void progress(RequestCounts counts) {
    if (System.nanoTime() - due >= 0) {
      due = System.nanoTime() + EVERY_NANOS;
      progress.report("Asking (" + counts.rateAndTimeLeft() + ")", counts.done(), counts.total());
    }
  }

  @Override
  public void ended(String how) {
    progress.clear();
    output.progress(UUID.randomUUID().toString(), Message.of("").noting(List.of(how)).display());
  }

  /** A background job reports on a line of its own, under the cell that started it. */
  @Override
  public ProgressListener forJob() {
    return new RequestProgress(new Progress(output), output);
  }
}
