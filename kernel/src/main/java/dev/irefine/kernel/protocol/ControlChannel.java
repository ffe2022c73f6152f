package dev.irefine.kernel.protocol;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers the requests that must not wait for a running cell. */
final class ControlChannel {
  private static final Logger LOG = LoggerFactory.getLogger(ControlChannel.class);

  private final MessageCodec codec;
  private final MessageSender sender;
  private final IoPubChannel iopub;
  private final KernelInfo info;
  private final KernelInterpreter interpreter;
  private final CompletableFuture<Void> shutdown = new CompletableFuture<>();

  ControlChannel(
      MessageCodec codec,
      MessageSender sender,
      IoPubChannel iopub,
      KernelInfo info,
      KernelInterpreter interpreter) {
    this.codec = codec;
    this.sender = sender;
    this.iopub = iopub;
    this.info = info;
    this.interpreter = interpreter;
  }

  /** Completes once a shutdown request has had its reply and its {@code idle}. */
  CompletableFuture<Void> shutdown() {
    return shutdown;
  }

  void receive(List<byte[]> frames) {
    codec.decode(frames).ifPresent(this::handle);
  }

  private void handle(JupyterMessage request) {
    iopub.whileBusy(request, () -> answer(request));
    if (request.asksForShutdown()) {
      shutdown.complete(null);
    }
  }

  private void answer(JupyterMessage request) {
    switch (request.type()) {
      case "kernel_info_request" -> reply(request, ReplyContent.Info.of(info));
      case "interrupt_request" -> {
        interpreter.interrupt();
        reply(request, new ReplyContent.Interrupted());
      }
      case "shutdown_request" -> reply(request, ReplyContent.Shutdown.of(request));
      default -> LOG.info("Ignored a control message of type {}", request.type());
    }
  }

  private void reply(JupyterMessage request, ReplyContent reply) {
    sender.send(codec.encode(request, reply));
  }
}
