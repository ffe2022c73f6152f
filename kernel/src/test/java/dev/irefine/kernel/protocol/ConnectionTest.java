package dev.irefine.kernel.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConnectionTest {
  private static final String FILE =
      """
      {"transport": "tcp", "ip": "127.0.0.1", "key": "secret", "signature_scheme": "hmac-sha256",
       "shell_port": 1, "control_port": 2, "iopub_port": 3, "stdin_port": 4, "hb_port": 5,
       "kernel_name": "irefine"}
      """;

  @TempDir Path folder;

  @Test
  void unknownFieldsAreIgnored() throws IOException {
    assertThat(read(FILE))
        .isEqualTo(
            new Connection("tcp", "127.0.0.1", 1, 2, 3, 4, 5, "secret", "hmac-sha256", null));
  }

  @ParameterizedTest
  @CsvSource({
    "tcp, ipc, the ipc transport is not supported",
    "sha256, md5, hmac-md5 signatures are not supported",
    "hb_port, heart, has no \"hb_port\"",
    "key, quay, has no \"key\"",
    "{, <, is not JSON"
  })
  void whatCannotBeServedIsRefusedByName(String good, String bad, String cause) {
    assertThatThrownBy(() -> read(FILE.replace(good, bad)))
        .isInstanceOf(IOException.class)
        .hasMessageContaining(cause);
  }

  private Connection read(String text) throws IOException {
    return Connection.read(Files.writeString(folder.resolve("kernel.json"), text));
  }
}
