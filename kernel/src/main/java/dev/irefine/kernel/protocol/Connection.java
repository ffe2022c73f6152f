package dev.irefine.kernel.protocol;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A connection file: where a front end expects the kernel's sockets, and the keys to them. */
public record Connection(
    String transport,
    String ip,
    int shellPort,
    int controlPort,
    int iopubPort,
    int stdinPort,
    int hbPort,
    String key,
    @Nullable String signatureScheme,
    @Nullable String curveSecretkey) {

  private static final List<String> REQUIRED =
      List.of("transport ip shell_port control_port iopub_port stdin_port hb_port key".split(" "));

  /**
   * Reads the file that Jupyter wrote.
   *
   * @throws IOException with the cause and the remedy, if the file asks for what cannot be served
   */
  public static Connection read(Path file) throws IOException {
    JsonNode json = parse(file);
    for (String field : REQUIRED) {
      if (!json.hasNonNull(field)) {
        throw new IOException("%s has no \"%s\". Let Jupyter write it.".formatted(file, field));
      }
    }
    Connection connection = ProtocolJson.MAPPER.treeToValue(json, Connection.class);
    connection.checkSupported();
    return connection;
  }

  private static JsonNode parse(Path file) throws IOException {
    try {
      return ProtocolJson.MAPPER.readTree(Files.readAllBytes(file));
    } catch (NoSuchFileException | JsonProcessingException e) {
      throw new IOException(file + " is missing or is not JSON. Let Jupyter write it.", e);
    }
  }

  private void checkSupported() throws IOException {
    // JeroMQ emulates "ipc" over TCP: it would bind, but no front end could connect.
    if (!transport.equals("tcp")) {
      throw new IOException(
          "the %s transport is not supported. Start Jupyter with --KernelManager.transport=tcp."
              .formatted(transport));
    }
    if (signatureScheme != null && !signatureScheme.equals("hmac-sha256")) {
      throw new IOException(
          "%s signatures are not supported. Set Jupyter's Session.signature_scheme to hmac-sha256."
              .formatted(signatureScheme));
    }
  }

  String address(int port) {
    return "tcp://" + ip + ":" + port;
  }

  /** Leaves the keys out. */
  @Override
  public String toString() {
    return address(shellPort);
  }
}
