package dev.irefine.kernel.install;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.model.error.Interruption;
import java.io.IOException;

/** The standard output of another program, and whether it exited with status 0. */
record ProcessResult(boolean succeeded, String output) {
  /** Runs a program, discarding its standard error. One that cannot start counts as failed. */
  static ProcessResult run(ProcessBuilder command) {
    try {
      Process process = command.redirectError(ProcessBuilder.Redirect.DISCARD).start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      return new ProcessResult(process.waitFor() == 0, output.strip());
    } catch (IOException e) {
      return new ProcessResult(false, "");
    } catch (InterruptedException e) {
      throw new Interruption();
    }
  }
}
