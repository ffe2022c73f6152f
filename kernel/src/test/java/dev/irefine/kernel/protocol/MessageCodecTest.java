package dev.irefine.kernel.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MessageCodecTest {
  private final MessageCodec codec = new MessageCodec(new Signer("secret"));

  @Test
  void signaturesAreHexHmacSha256OverTheFramesInOrder() {
    // RFC 4231, test case 2.
    List<byte[]> frames = List.of(bytes("what do ya want "), bytes("for nothing?"));
    assertThat(new Signer("Jefe").sign(frames))
        .isEqualTo(bytes("5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843"));
  }

  @Test
  void aMessageWithAnyBitFlippedIsDropped() {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      List<byte[]> frames = new ArrayList<>(message(codec));
      List<byte[]> whole = List.copyOf(frames);
      int index = random.nextInt(frames.size());
      byte[] frame = frames.get(index).clone();
      frame[random.nextInt(frame.length)] ^= (byte) (1 << random.nextInt(8));
      frames.set(index, frame);
      assertThat(codec.decode(frames)).isEmpty();
      assertThat(codec.decode(whole)).isPresent();
    }
  }

  @Test
  void aMessageIsTakenOnlyOnce() {
    List<byte[]> frames = message(codec);

    assertThat(codec.decode(frames)).isPresent();
    assertThat(codec.decode(frames)).isEmpty();
  }

  @Test
  void contentThatIsNoDictionaryIsDropped() {
    assertThat(
            codec.decode(codec.encode(List.of(), "execute_request", ProtocolJson.empty(), "1 + 1")))
        .isEmpty();
  }

  @Test
  void halfOfASurrogatePairNeverReachesAFrontEnd() {
    List<byte[]> frames =
        codec.encode(List.of(), "stream", ProtocolJson.empty(), Map.of("text", "\ud83e 🦀 \udd80"));

    assertThat(codec.decode(frames).orElseThrow().content().path("text").asText())
        .isEqualTo("\uFFFD 🦀 \uFFFD");
  }

  @Test
  void aMessageCutShortIsDropped() {
    List<byte[]> frames = message(codec);
    for (int size = 0; size < frames.size(); size++) {
      assertThat(codec.decode(frames.subList(0, size))).isEmpty();
    }
  }

  @Test
  void buffersAfterTheContentAreNotSigned() {
    List<byte[]> frames = new ArrayList<>(message(codec));
    frames.add(bytes("a buffer"));
    assertThat(codec.decode(frames)).isPresent();
  }

  @Test
  void anEmptyKeyTurnsSigningOff() {
    MessageCodec unsigned = new MessageCodec(new Signer(""));
    assertThat(message(unsigned).get(1)).isEmpty();
    assertThat(unsigned.decode(message(unsigned))).isPresent();
    assertThat(codec.decode(message(unsigned))).isEmpty();
  }

  private static List<byte[]> message(MessageCodec codec) {
    return codec.encode(
        List.of(), "execute_request", ProtocolJson.empty(), Map.of("code", "1 + 1"));
  }

  private static byte[] bytes(String text) {
    return text.getBytes(UTF_8);
  }
}
