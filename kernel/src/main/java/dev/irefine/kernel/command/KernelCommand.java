package dev.irefine.kernel.command;

import dev.irefine.kernel.protocol.Connection;
import dev.irefine.kernel.protocol.Kernel;
import dev.irefine.kernel.protocol.KernelInfo;
import dev.irefine.kernel.protocol.ParentProcess;
import dev.irefine.magics.Session;
import dev.irefine.magics.python.PythonProgram;
import dev.irefine.magics.warmup.WarmUp;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "kernel", description = "Serves a notebook. Jupyter runs this for you.")
final class KernelCommand implements Runnable {
  private static final KernelInfo INFO =
      new KernelInfo(
          "irefine",
          VersionProvider.NUMBER,
          "IRefine " + VersionProvider.NUMBER + ". Run %help for the magics.",
          new KernelInfo.Language(
              "grel", VersionProvider.NUMBER, "text/x-grel", ".grel", /* pygmentsLexer= */ "text"));

  @Parameters(paramLabel = "CONNECTION_FILE", description = "The ports and keys, from Jupyter.")
  private Path connectionFile;

  @Option(
      names = "--jupyter-prefix",
      paramLabel = "FOLDER",
      description = "Where Jupyter's own Python is installed.")
  private @Nullable String jupyterPrefix;

  /** Opens and closes the sockets on free loopback ports, so that their classes are loaded. */
  static void warmUpSockets(SessionInterpreter interpreter) throws IOException {
    var free =
        new Connection("tcp", "127.0.0.1", 0, 0, 0, 0, 0, UUID.randomUUID().toString(), null, null);
    Kernel.serve(free, INFO, interpreter, CompletableFuture.completedFuture(null));
  }

  @Override
  public void run() {
    Map<String, String> environment =
        jupyterPrefix == null
            ? System.getenv()
            : PythonProgram.preferring(jupyterPrefix, System.getenv());
    // Spark starts first, since it takes longest.
    try (Session session = Session.start(Path.of("").toAbsolutePath(), environment)) {
      Kernel.serve(
          Connection.read(connectionFile),
          INFO,
          new SessionInterpreter(session, WarmUp.of(environment)),
          ParentProcess.exit(environment));
    } catch (IOException e) {
      throw new Refusal("start the kernel", String.valueOf(e.getMessage()), e);
    }
  }
}
