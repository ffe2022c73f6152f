package dev.irefine.kernel.install;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.grid.fault.Interruption;
import java.io.IOException;

/** What another program printed, and whether it ended well. */
record Program(boolean succeeded, String output) {
  /** A program that cannot start has failed. What it writes as errors is left out. */
  static Program run(ProcessBuilder command) {
    try {
      Process process = command.redirectError(ProcessBuilder.Redirect.DISCARD).start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      return new Program(process.waitFor() == 0, output.strip());
    } catch (IOException e) {
      return new Program(false, "");
    } catch (InterruptedException e) {
      throw new Interruption();
    }
  }
}
