package dev.irefine.kernel.protocol;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;

/** The content of replies. Components become the protocol's fields, in snake case. */
sealed interface ReplyContent {
  @JsonProperty
  default String status() {
    return "ok";
  }

  record Info(String protocolVersion, @JsonUnwrapped KernelInfo kernel, boolean debugger)
      implements ReplyContent {
    static Info of(KernelInfo kernel) {
      return new Info(MessageCodec.PROTOCOL_VERSION, kernel, /* debugger= */ false);
    }
  }

  /** The value of one of the {@code user_expressions}. */
  record Evaluated(ObjectNode data, ObjectNode metadata) implements ReplyContent {}

  record Executed(
      int executionCount, Map<String, ReplyContent> userExpressions, List<Object> payload)
      implements ReplyContent {}

  record Failed(@JsonUnwrapped ErrorContent fault) implements ReplyContent {
    @Override
    public String status() {
      return "error";
    }
  }

  /** The reply for a failed cell. Unlike other error replies, it needs an execution count. */
  record CellFailed(int executionCount, @JsonUnwrapped ErrorContent fault) implements ReplyContent {
    @Override
    public String status() {
      return "error";
    }
  }

  /**
   * A cell that was queued behind one that failed, and did not run. The specification would have an
   * error here, but front ends go by the status that ipykernel sends.
   */
  record Aborted(int executionCount) implements ReplyContent {
    @Override
    public String status() {
      return "aborted";
    }
  }

  record Complete() implements ReplyContent {
    @Override
    public String status() {
      return "complete";
    }
  }

  record Incomplete(String indent) implements ReplyContent {
    @Override
    public String status() {
      return "incomplete";
    }
  }

  record Completions(List<String> matches, int cursorStart, int cursorEnd, ObjectNode metadata)
      implements ReplyContent {}

  record Inspection(boolean found, ObjectNode data, ObjectNode metadata) implements ReplyContent {}

  record History(List<List<Object>> history) implements ReplyContent {}

  record Comms(ObjectNode comms) implements ReplyContent {}

  record Interrupted() implements ReplyContent {}

  record Shutdown(boolean restart) implements ReplyContent {
    static Shutdown of(JupyterMessage request) {
      return new Shutdown(request.content().path("restart").asBoolean(false));
    }
  }
}
