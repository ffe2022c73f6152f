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

  private final Codec codec;
  private final Wire wire;
  private final IoPubChannel iopub;
  private final KernelInfo info;
  private final Interpreter interpreter;
  private final ShellQueue queue = new ShellQueue();
  private final InputHistory history = new InputHistory();
  private final CellRunner cells;
  private final Comms comms;
  private final CompletableFuture<Void> shutdown = new CompletableFuture<>();

  ShellChannel(
      Codec codec, Wire wire, IoPubChannel iopub, KernelInfo info, Interpreter interpreter) {
    this.codec = codec;
    this.wire = wire;
    this.iopub = iopub;
    this.info = info;
    this.interpreter = interpreter;
    this.cells = new CellRunner(interpreter, iopub, history, queue);
    this.comms = new Comms(interpreter, iopub);
  }

  /** As {@link ControlChannel#shutdown}. Asking here is deprecated, but still in the protocol. */
  CompletableFuture<Void> shutdown() {
    return shutdown;
  }

  void receive(List<byte[]> frames) {
    codec.decode(frames).ifPresent(queue::add);
  }

  /** Waits for the next request and answers it. */
  void serveNext() {
    ShellQueue.Turn turn = queue.take();
    Message request = turn.request();
    iopub.whileBusy(
        request,
        () -> {
          try {
            answer(turn);
          } catch (RuntimeException | Error bug) {
            reply(request, new Reply.Failed(Fault.unexpected(bug)));
          }
        });
    if (request.asksForShutdown()) {
      shutdown.complete(null);
    }
  }

  private void answer(ShellQueue.Turn turn) {
    Message request = turn.request();
    switch (request.type()) {
      case "execute_request" ->
          reply(request, turn.aborted() ? new Reply.Aborted(history.count()) : cells.run(request));
      case "kernel_info_request" -> reply(request, Reply.Info.of(info));
      case "is_complete_request" -> reply(request, completeness(Request.Code.of(request)));
      case "complete_request" -> reply(request, complete(Request.Code.of(request)));
      case "inspect_request" -> reply(request, inspect(Request.Code.of(request)));
      case "history_request" -> reply(request, history.find(Request.History.of(request)));
      case "comm_info_request" -> reply(request, comms.list(request));
      case "shutdown_request" -> reply(request, Reply.Shutdown.of(request));
      case "comm_open" -> comms.open(request);
      case "comm_msg" -> comms.answer(request);
      case "comm_close" -> comms.close(request);
      default -> LOG.info("Ignored a shell message of type {}", request.type());
    }
  }

  private Reply completeness(Request.Code code) {
    return interpreter.isComplete(code.text())
        ? new Reply.Complete()
        : new Reply.Incomplete(/* indent= */ "");
  }

  private Reply complete(Request.Code code) {
    Interpreter.Completion found = interpreter.complete(code.text(), code.cursor());
    int start = code.codePointsBefore(found.start());
    int end = code.codePointsBefore(found.end());
    ObjectNode metadata = Json.empty();
    ArrayNode typed = metadata.putArray("_jupyter_types_experimental");
    for (Interpreter.Match match : found.matches()) {
      typed
          .addObject()
          .put("text", match.text())
          .put("type", match.type())
          .put("start", start)
          .put("end", end);
    }
    return new Reply.Completions(
        found.matches().stream().map(Interpreter.Match::text).toList(), start, end, metadata);
  }

  private Reply inspect(Request.Code code) {
    Optional<ObjectNode> bundle = interpreter.inspect(code.text(), code.cursor());
    return new Reply.Inspection(bundle.isPresent(), bundle.orElseGet(Json::empty), Json.empty());
  }

  private void reply(Message request, Reply reply) {
    wire.send(codec.encode(request, reply));
  }
}
