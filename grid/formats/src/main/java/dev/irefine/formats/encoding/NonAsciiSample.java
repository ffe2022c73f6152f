package dev.irefine.formats.encoding;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Utf8;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashSet;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * The bytes that tell one encoding from another: the distinct fields that are not ASCII, wherever
 * they are. In most tables, digits and English would drown them. Strings here hold a byte in each
 * character.
 *
 * @param words a few plain ones, which hint at the language where the fields are only signs
 */
record NonAsciiSample(String words, List<String> fields) {
  /** As much as the detector looks at. */
  static final int BYTES = 1 << 14;

  private static final int WORD_BYTES = 256;
  private static final int CHUNK_BYTES = 1 << 16;

  /** None of these is ever the second byte of a character. */
  private static final CharMatcher SEPARATOR = CharMatcher.anyOf("\r\n\t,;\"<>").precomputed();

  /** Reads until it has enough, which in a plain file is to the end. */
  static NonAsciiSample of(byte[] head, InputStream content) throws IOException {
    var in = new BufferedInputStream(content);
    var fields = new LinkedHashSet<String>();
    int room = BYTES;
    for (String text = nextChunk(in); room > 0 && !text.isEmpty(); text = nextChunk(in)) {
      for (int at = nextNonAscii(text, 0); room > 0 && at < text.length(); ) {
        int end = SEPARATOR.indexIn(text, at);
        String field = text.substring(startOfField(text, at), end < 0 ? text.length() : end);
        room -= fields.add(field) ? field.length() : 1;
        at = end < 0 ? text.length() : nextNonAscii(text, end);
      }
    }
    return new NonAsciiSample(wordsOf(head), withoutDamage(List.copyOf(fields)));
  }

  byte[] bytes() {
    return (words + " " + String.join(" ", fields) + " ").getBytes(ISO_8859_1);
  }

  /** A few stray bytes in UTF-8 are to be refused by their line, and not to garble all the rest. */
  private static List<String> withoutDamage(List<String> fields) {
    List<String> whole =
        fields.stream().filter(field -> Utf8.isWellFormed(field.getBytes(ISO_8859_1))).toList();
    return 2 * whole.size() > fields.size() ? whole : fields;
  }

  private static String wordsOf(byte[] head) {
    return StringUtils.left(
        Splitter.on(SEPARATOR)
            .splitToStream(new String(head, ISO_8859_1))
            .filter(field -> field.matches("[A-Za-z ]+"))
            .limit(WORD_BYTES)
            .collect(joining(" ")),
        WORD_BYTES);
  }

  /** It ends at white space, so that no character is cut in two. */
  private static String nextChunk(InputStream in) throws IOException {
    String chunk = new String(in.readNBytes(CHUNK_BYTES), ISO_8859_1);
    var rest = new StringBuilder();
    for (int next = in.read(); next > ' ' && rest.length() < BYTES; next = in.read()) {
      rest.append((char) next);
    }
    return chunk + rest;
  }

  private static int nextNonAscii(String text, int from) {
    int at = from;
    while (at < text.length() && text.charAt(at) < 0x80) {
      at++;
    }
    return at;
  }

  private static int startOfField(String text, int within) {
    int at = within;
    while (at > 0 && within - at < WORD_BYTES && !SEPARATOR.matches(text.charAt(at - 1))) {
      at--;
    }
    return at;
  }
}
