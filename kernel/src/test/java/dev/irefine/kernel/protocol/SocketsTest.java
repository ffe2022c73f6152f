package dev.irefine.kernel.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class SocketsTest {
  private static final Connection FREE_PORTS =
      new Connection("tcp", "127.0.0.1", 0, 0, 0, 0, 0, "secret", null, null);

  /** JeroMQ's threads race in about one closing of a hundred. */
  @Test
  void closingPrintsNoStackTrace() throws IOException {
    var printed = new ByteArrayOutputStream();
    PrintStream terminal = System.err;
    System.setErr(new PrintStream(printed, true, UTF_8));
    try {
      for (int round = 0; round < 200; round++) {
        openAndClose();
      }
    } finally {
      System.setErr(terminal);
    }

    assertThat(printed.toString(UTF_8)).doesNotContain("at zmq.");
  }

  private static void openAndClose() throws IOException {
    try (var sockets = new Sockets(FREE_PORTS)) {
      for (int socket = 0; socket < 5; socket++) {
        sockets.router(0).listen("test", frames -> {});
      }
    }
  }
}
