package dev.irefine.kernel.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * The comms that front ends have opened. Each message on one is a request for the interpreter. The
 * reply has the request as its parent message, so requests need no ids of their own.
 */
final class Comms {
  private final KernelInterpreter interpreter;
  private final IoPubChannel iopub;
  private final Set<String> open = new LinkedHashSet<>();

  Comms(KernelInterpreter interpreter, IoPubChannel iopub) {
    this.interpreter = interpreter;
    this.iopub = iopub;
  }

  /** A comm with an unknown target must be closed at once. */
  void open(JupyterMessage request) {
    if (request.content().path("target_name").asText().equals(interpreter.commTarget())) {
      open.add(id(request));
    } else {
      iopub.publish(request, new IoPubContent.CommClose(id(request), ProtocolJson.empty()));
    }
  }

  /**
   * Answers a message. An unknown comm is closed, which tells the front end that the kernel
   * restarted.
   */
  void answer(JupyterMessage request) {
    iopub.publish(
        request,
        open.contains(id(request))
            ? new IoPubContent.CommMessage(id(request), answerTo(request.content().path("data")))
            : new IoPubContent.CommClose(id(request), ProtocolJson.empty()));
  }

  void close(JupyterMessage request) {
    open.remove(id(request));
  }

  ReplyContent list(JupyterMessage request) {
    String target = interpreter.commTarget();
    ObjectNode comms = ProtocolJson.empty();
    if (request.content().path("target_name").asText(target).equals(target)) {
      open.forEach(id -> comms.putObject(id).put("target_name", target));
    }
    return new ReplyContent.Comms(comms);
  }

  private ObjectNode answerTo(JsonNode data) {
    try {
      return interpreter.answer(data);
    } catch (CellFailure failure) {
      return ProtocolJson.empty().put("error", ErrorContent.of(failure).evalue());
    } catch (RuntimeException | Error bug) {
      return ProtocolJson.empty().put("error", ErrorContent.unexpected(bug).evalue());
    }
  }

  private static String id(JupyterMessage request) {
    return request.content().path("comm_id").asText();
  }
}
