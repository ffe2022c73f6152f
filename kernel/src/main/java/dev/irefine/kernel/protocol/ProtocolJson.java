package dev.irefine.kernel.protocol;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;

/** The protocol's dialect of JSON: snake-case names, and unknown fields ignored. */
final class ProtocolJson {
  /** A cell may hold a pasted table, far longer than Jackson lets a string be by default. */
  private static final StreamReadConstraints ANY_LENGTH =
      StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build();

  static final ObjectMapper MAPPER =
      JsonMapper.builder(JsonFactory.builder().streamReadConstraints(ANY_LENGTH).build())
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .build();

  private ProtocolJson() {}

  static ObjectNode empty() {
    return MAPPER.createObjectNode();
  }

  /**
   * Half of a surrogate pair, which cutting a text can leave, becomes U+FFFD. JSON could escape it,
   * but Jupyter could then not save the notebook.
   */
  static byte[] write(Object value) {
    try {
      byte[] json = MAPPER.writeValueAsBytes(value);
      // Jackson escapes every surrogate, so JSON with no such escape has no half of a pair.
      return new String(json, ISO_8859_1).contains("\\uD") ? replacingHalves(value) : json;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static byte[] replacingHalves(Object value) throws IOException {
    ByteBuffer encoded =
        UTF_8
            .newEncoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .replaceWith("\uFFFD".getBytes(UTF_8))
            .encode(CharBuffer.wrap(MAPPER.writeValueAsString(value).toCharArray()));
    byte[] bytes = new byte[encoded.remaining()];
    encoded.get(bytes);
    return bytes;
  }
}
