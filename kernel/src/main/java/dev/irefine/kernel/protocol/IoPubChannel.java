package dev.irefine.kernel.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** Tells every front end what the kernel is doing and showing. Safe on any thread. */
final class IoPubChannel {
  private static final byte SUBSCRIBE = 1;

  private final MessageCodec codec;
  private final MessageSender sender;

  IoPubChannel(MessageCodec codec, MessageSender sender) {
    this.codec = codec;
    this.sender = sender;
  }

  /** Welcomes a subscriber, which then knows that it will miss nothing. */
  void receive(List<byte[]> frames) {
    byte[] event = frames.get(0);
    if (event.length > 0 && event[0] == SUBSCRIBE) {
      String topic = new String(event, 1, event.length - 1, UTF_8);
      send(topic, ProtocolJson.empty(), new IoPubContent.Welcome(topic));
    }
  }

  void announceStart() {
    send("status", ProtocolJson.empty(), new IoPubContent.Status("starting"));
  }

  void publish(JupyterMessage parent, IoPubContent broadcast) {
    send(broadcast.type(), parent.header(), broadcast);
  }

  /** Front ends wait for {@code idle}, so it is published even if the work throws. */
  void whileBusy(JupyterMessage parent, Runnable work) {
    publish(parent, new IoPubContent.Status("busy"));
    try {
      work.run();
    } finally {
      publish(parent, new IoPubContent.Status("idle"));
    }
  }

  private void send(String topic, JsonNode parentHeader, IoPubContent broadcast) {
    List<byte[]> route = List.of(topic.getBytes(UTF_8));
    sender.send(codec.encode(route, broadcast.type(), parentHeader, broadcast));
  }
}
