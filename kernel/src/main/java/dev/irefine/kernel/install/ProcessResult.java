package dev.irefine.kernel.install;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.model.error.Interruption;
import java.io.IOException;

/** What another program printed, and whether it ended well. */
record ProcessResult(boolean succeeded, String output) {
  /** A program that cannot start has failed. What it writes as errors is left out. */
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
