package dev.irefine.kernel.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The wire format: a route or topic, a delimiter, a signature, then the header, parent header,
 * metadata and content as JSON. Safe on any thread.
 */
final class MessageCodec {
  static final String PROTOCOL_VERSION = "5.4";

  private static final Logger LOG = LoggerFactory.getLogger(MessageCodec.class);
  private static final byte[] DELIMITER = "<IDS|MSG>".getBytes(UTF_8);
  private static final int JSON_FRAMES = 4;

  private record Header(
      String msgId, String msgType, String session, String username, String date, String version) {}

  private final String session = UUID.randomUUID().toString();
  private final AtomicLong sent = new AtomicLong();
  private final Signer signer;

  MessageCodec(Signer signer) {
    this.signer = signer;
  }

  /**
   * Empty for a message that is malformed, wrongly signed or replayed, which is logged and dropped.
   */
  Optional<JupyterMessage> decode(List<byte[]> frames) {
    List<byte[]> route = frames.stream().takeWhile(f -> !Arrays.equals(f, DELIMITER)).toList();
    int signature = route.size() + 1;
    if (signature + JSON_FRAMES >= frames.size()) {
      return drop("too few frames");
    }
    List<byte[]> json = frames.subList(signature + 1, signature + 1 + JSON_FRAMES);
    if (!signer.verifies(frames.get(signature), json)) {
      return drop("a wrong signature");
    }
    if (!signer.isFirstUse(frames.get(signature))) {
      return drop("a signature that was used before");
    }
    try {
      return Optional.of(new JupyterMessage(route, read(json, 0), read(json, 2), read(json, 3)));
    } catch (IOException e) {
      return drop("malformed JSON");
    }
  }

  List<byte[]> encode(JupyterMessage request, ReplyContent reply) {
    return encode(request.route(), request.replyType(), request.header(), reply);
  }

  List<byte[]> encode(List<byte[]> route, String type, JsonNode parentHeader, Object content) {
    List<byte[]> json =
        Stream.of(header(type), parentHeader, Map.of(), content).map(ProtocolJson::write).toList();
    List<byte[]> frames = new ArrayList<>(route);
    frames.add(DELIMITER);
    frames.add(signer.sign(json));
    frames.addAll(json);
    return frames;
  }

  private Header header(String type) {
    // Python reads no more than six digits of a second.
    String now = Instant.now().truncatedTo(ChronoUnit.MICROS).toString();
    String id = session + "_" + sent.incrementAndGet();
    return new Header(id, type, session, "kernel", now, PROTOCOL_VERSION);
  }

  private static JsonNode read(List<byte[]> json, int index) throws IOException {
    JsonNode frame = ProtocolJson.MAPPER.readTree(json.get(index));
    if (!frame.isObject()) {
      throw new IOException("Every frame is a dictionary");
    }
    return frame;
  }

  private static Optional<JupyterMessage> drop(String flaw) {
    LOG.warn("Dropped a message with {}", flaw);
    return Optional.empty();
  }
}
