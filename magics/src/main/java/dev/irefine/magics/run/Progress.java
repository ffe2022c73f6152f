package dev.irefine.magics.run;

import dev.irefine.grid.fault.Words;
import dev.irefine.grid.json.Fields;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Output;
import java.util.UUID;
import java.util.concurrent.TimeUnit;

/** A line that says how far a slow cell has come. A quick cell never shows it. */
public final class Progress {
  private static final long FIRST_NANOS = TimeUnit.SECONDS.toNanos(2);

  /** Jupyter drops output that comes too fast. */
  private static final long NEXT_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

  private final Output output;
  private final String id = UUID.randomUUID().toString();
  private long due = System.nanoTime() + FIRST_NANOS;
  private boolean visible;

  public Progress(Output output) {
    this.output = output;
  }

  public void report(String activity, long done, long total) {
    if (System.nanoTime() - due >= 0) {
      due = System.nanoTime() + NEXT_NANOS;
      visible = true;
      String text = activity + ": " + Words.number(done) + " of " + Words.number(total);
      Html html =
          Html.join(
              Html.tag("progress").with("value", done).with("max", total).empty(),
              Html.text(" " + text));
      output.progress(
          id,
          Display.of(
              "progress", Fields.object().put("done", done).put("total", total), html, text));
    }
  }

  /** Empties the line, if it was ever shown. */
  public void clear() {
    if (visible) {
      output.progress(id, Display.of("progress", Fields.object(), Html.EMPTY, ""));
    }
  }
}
