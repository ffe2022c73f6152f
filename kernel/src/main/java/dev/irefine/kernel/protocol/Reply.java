package dev.irefine.kernel.protocol;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;

/** The content of replies. Components become the protocol's fields, in snake case. */
sealed interface Reply {
  @JsonProperty
  default String status() {
    return "ok";
  }

  record Info(String protocolVersion, @JsonUnwrapped KernelInfo kernel, boolean debugger)
      implements Reply {
    static Info of(KernelInfo kernel) {
      return new Info(Codec.PROTOCOL_VERSION, kernel, /* debugger= */ false);
    }
  }

  record Executed(int executionCount, Map<String, Failed> userExpressions, List<Object> payload)
      implements Reply {}

  record Failed(@JsonUnwrapped Fault fault) implements Reply {
    @Override
    public String status() {
      return "error";
    }
  }

  /** Only the reply to an execute request has a count whatever its status. */
  record CellFailed(int executionCount, @JsonUnwrapped Fault fault) implements Reply {
    @Override
    public String status() {
      return "error";
    }
  }

  /**
   * A cell that was queued behind one that failed, and did not run. The specification would have an
   * error here, but front ends go by the status that ipykernel sends.
   */
  record Aborted(int executionCount) implements Reply {
    @Override
    public String status() {
      return "aborted";
    }
  }

  record Complete() implements Reply {
    @Override
    public String status() {
      return "complete";
    }
  }

  record Incomplete(String indent) implements Reply {
    @Override
    public String status() {
      return "incomplete";
    }
  }

  record Completions(List<String> matches, int cursorStart, int cursorEnd, ObjectNode metadata)
      implements Reply {}

  record Inspection(boolean found, ObjectNode data, ObjectNode metadata) implements Reply {}

  record History(List<List<Object>> history) implements Reply {}

  record Comms(ObjectNode comms) implements Reply {}

  record Interrupted() implements Reply {}

  record Shutdown(boolean restart) implements Reply {
    static Shutdown of(Message request) {
      return new Shutdown(request.content().path("restart").asBoolean(false));
    }
  }
}
