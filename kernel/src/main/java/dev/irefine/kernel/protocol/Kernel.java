package dev.irefine.kernel.protocol;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;

/** Serves an interpreter to Jupyter's front ends: five sockets, and a thread that runs cells. */
public final class Kernel {
  private Kernel() {}

  /**
   * Serves until a front end asks for shutdown or {@code stop} completes.
   *
   * @throws IOException with the cause and the remedy, if a socket cannot be bound
   */
  public static void serve(
      Connection connection,
      KernelInfo info,
      KernelInterpreter interpreter,
      CompletableFuture<?> stop)
      throws IOException {
    MessageCodec codec = new MessageCodec(new Signer(connection.key()));
    try (Sockets sockets = new Sockets(connection)) {
      SocketThread iopubSocket = sockets.publisher(connection.iopubPort());
      IoPubChannel iopub = new IoPubChannel(codec, iopubSocket);
      iopubSocket.listen("iopub", iopub::receive);
      iopub.announceStart();

      SocketThread heartbeat = sockets.router(connection.hbPort());
      heartbeat.listen("heartbeat", heartbeat::send);

      // No cell asks for input, but front ends connect to this channel all the same.
      sockets.router(connection.stdinPort()).listen("stdin", frames -> {});

      SocketThread controlSocket = sockets.router(connection.controlPort());
      ControlChannel control = new ControlChannel(codec, controlSocket, iopub, info, interpreter);
      controlSocket.listen("control", control::receive);

      SocketThread shellSocket = sockets.router(connection.shellPort());
      ShellChannel shell = new ShellChannel(codec, shellSocket, iopub, info, interpreter);
      shellSocket.listen("shell", shell::receive);

      CompletableFuture<?> end =
          CompletableFuture.anyOf(control.shutdown(), shell.shutdown(), stop);
      runCellsUntil(end, shell);
      end.join();
      interpreter.interrupt();
    }
  }

  /** The thread is a daemon, so that a cell which ignores its interrupt cannot delay the exit. */
  private static void runCellsUntil(Future<?> end, ShellChannel shell) {
    Runnable loop =
        () -> {
          while (!end.isDone()) {
            shell.serveNext();
          }
        };
    Thread thread = new Thread(loop, "jupyter-cells");
    thread.setDaemon(true);
    thread.start();
  }
}
