package dev.irefine.magics.jshell;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.model.error.Words;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;

/** Captures {@code System.out} and {@code System.err} until it is closed. */
public final class CapturedOutput implements AutoCloseable {
  private static final int MAX_BYTES = 100_000;

  private final PrintStream out = System.out;
  private final PrintStream err = System.err;
  private final ByteArrayOutputStream kept =
      new ByteArrayOutputStream() {
        @Override
        public synchronized void write(byte[] bytes, int from, int length) {
          super.write(bytes, from, Math.max(0, Math.min(length, MAX_BYTES - size())));
        }
      };

  public CapturedOutput() {
    var stream = new PrintStream(kept, true, UTF_8);
    System.setOut(stream);
    System.setErr(stream);
  }

  public String text() {
    return kept.toString(UTF_8).stripTrailing()
        + (kept.size() < MAX_BYTES ? "" : "\n(Cut at " + Words.number(MAX_BYTES) + " bytes.)");
  }

  @Override
  public void close() {
    System.setOut(out);
    System.setErr(err);
  }
}
