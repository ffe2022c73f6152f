package dev.irefine.kernel.protocol;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers requests in the order of their arrival, on the one thread that calls the interpreter. */
final class ShellChannel {
  private static final Logger LOG = LoggerFactory.getLogger(ShellChannel.class);

  private final MessageCodec codec;
  private final MessageSender sender;
  private final IoPubChannel iopub;
  private final KernelInfo info;
  private final KernelInterpreter interpreter;
  private final ShellQueue queue = new ShellQueue();
  private final InputHistory history = new InputHistory();
  private final CellRunner cells;
  private final Comms comms;
  private final CompletableFuture<Void> shutdown = new CompletableFuture<>();

  ShellChannel(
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
    this.cells = new CellRunner(interpreter, iopub, history, queue);
    this.comms = new Comms(interpreter, iopub);
  }

  /**
   * Like {@link ControlChannel#shutdown}. A shutdown request on this channel is deprecated but
   * valid.
   */
  CompletableFuture<Void> shutdown() {
    return shutdown;
  }

  void receive(List<byte[]> frames) {
    codec.decode(frames).ifPresent(queue::add);
  }

  /** Waits for the next request and answers it. */
  void serveNext() {
    ShellQueue.QueuedRequest queued = queue.take(interpreter::idle);
    JupyterMessage request = queued.request();
    iopub.whileBusy(
        request,
        () -> {
          try {
            answer(queued);
          } catch (RuntimeException | Error bug) {
            reply(request, new ReplyContent.Failed(ErrorContent.unexpected(bug)));
          }
        });
    if (request.asksForShutdown()) {
      shutdown.complete(null);
    }
  }

  private void answer(ShellQueue.QueuedRequest queued) {
    JupyterMessage request = queued.request();
    switch (request.type()) {
      case "execute_request" ->
          reply(
              request,
              queued.aborted() ? new ReplyContent.Aborted(history.count()) : cells.run(request));
      case "kernel_info_request" -> reply(request, ReplyContent.Info.of(info));
      case "is_complete_request" -> reply(request, completeness(RequestContent.Code.of(request)));
      case "complete_request" -> reply(request, complete(RequestContent.Code.of(request)));
      case "inspect_request" -> reply(request, inspect(RequestContent.Code.of(request)));
      case "history_request" -> reply(request, history.find(RequestContent.History.of(request)));
      case "comm_info_request" -> reply(request, comms.list(request));
      case "shutdown_request" -> reply(request, ReplyContent.Shutdown.of(request));
      case "comm_open" -> comms.open(request);
      case "comm_msg" -> comms.answer(request);
      case "comm_close" -> comms.close(request);
      default -> LOG.info("Ignored a shell message of type {}", request.type());
    }
  }

  private ReplyContent completeness(RequestContent.Code code) {
    return interpreter.isComplete(code.text())
        ? new ReplyContent.Complete()
        : new ReplyContent.Incomplete(/* indent= */ "");
  }

  private ReplyContent complete(RequestContent.Code code) {
    KernelInterpreter.Completion found = interpreter.complete(code.text(), code.cursor());
    int start = code.codePointsBefore(found.start());
    int end = code.codePointsBefore(found.end());
    ObjectNode metadata = ProtocolJson.empty();
    ArrayNode typed = metadata.putArray("_jupyter_types_experimental");
    for (KernelInterpreter.Match match : found.matches()) {
      typed
          .addObject()
          .put("text", match.text())
          .put("type", match.type())
          .put("start", start)
          .put("end", end);
    }
    return new ReplyContent.Completions(
        found.matches().stream().map(KernelInterpreter.Match::text).toList(), start, end, metadata);
  }

  private ReplyContent inspect(RequestContent.Code code) {
    Optional<ObjectNode> bundle = interpreter.inspect(code.text(), code.cursor());
    return new ReplyContent.Inspection(
        bundle.isPresent(), bundle.orElseGet(ProtocolJson::empty), ProtocolJson.empty());
  }

  private void reply(JupyterMessage request, ReplyContent reply) {
    sender.send(codec.encode(request, reply));
  }
}
