package dev.irefine.formats.encoding;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.irefine.model.text.Bytes;
import dev.irefine.model.text.Utf8;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Chooses the bytes that the encoding detector is given: the distinct fields that are not ASCII,
 * wherever in the text they are. In most tables, digits and English would outweigh them. The
 * strings in this class hold one byte in each character.
 */
final class NonAsciiSample {
  /** As much as the detector looks at. */
  static final int BYTES = 1 << 14;

  private static final int WORD_BYTES = 256;
  private static final int CHUNK_BYTES = 1 << 16;

  /** None of these is ever the second byte of a character. */
  private static final CharMatcher SEPARATOR = CharMatcher.anyOf("\r\n\t,;\"<>");

  /**
   * A field whose bytes outside ASCII each stand alone, and are Windows' quotes, dashes, currencies
   * or units. Such signs say nothing about the language, and the detector, which was trained on
   * prose, would take them for letters.
   */
  private static final Pattern ONLY_SIGNS =
      Pattern.compile(
          "(?:\\p{ASCII}|(?:[\\x80\\x85\\x91-\\x97\\x99\\xA0£§©®°±µ]|(?<=m)[²³](?![a-z]))(?!\\P{ASCII}))*+");

  private NonAsciiSample() {}

  /**
   * The sample, which is empty if the text is all ASCII. It starts with a few plain words, which
   * hint at the language.
   */
  static byte[] of(byte[] head, InputStream content) throws IOException {
    if (isIndivisible(head)) {
      return head;
    }
    List<String> fields = fields(content);
    if (fields.isEmpty()) {
      return new byte[0];
    }
    List<String> telling =
        withoutStrayBytes(fields).stream().filter(ONLY_SIGNS.asMatchPredicate().negate()).toList();
    return (plainWords(head) + " " + String.join(" ", telling) + " ").getBytes(ISO_8859_1);
  }

  /** UTF-16 and UTF-32, with their many zero bytes, and ISO-2022 cannot be cut into fields. */
  private static boolean isIndivisible(byte[] head) {
    String text = new String(head, ISO_8859_1);
    return StringUtils.countMatches(text, '\0') > head.length / 32 + 1 || text.contains("\u001B$");
  }

  /** Reads until the sample is full, so a text of plain ASCII is read to its end. */
  private static List<String> fields(InputStream content) throws IOException {
    var fields = new LinkedHashSet<String>();
    var chunk = new byte[CHUNK_BYTES];
    int room = BYTES;
    int carried = 0;
    for (boolean more = true; more && room > 0; ) {
      int size = carried + content.readNBytes(chunk, carried, chunk.length - carried);
      more = size == chunk.length;
      int end = more ? endOfWholeCharacters(chunk) : size;
      for (int at = Bytes.findNonAscii(chunk, 0); at < end && room > 0; ) {
        int from = startOfField(chunk, at);
        int to = endOfField(chunk, at, end);
        room -= fields.add(new String(chunk, from, to - from, ISO_8859_1)) ? to - from : 1;
        at = Bytes.findNonAscii(chunk, to);
      }
      carried = size - end;
      System.arraycopy(chunk, end, chunk, 0, carried);
    }
    return List.copyOf(fields);
  }

  /** Stray bytes in UTF-8 should be refused by their line, and must not garble all the rest. */
  private static List<String> withoutStrayBytes(List<String> fields) {
    List<String> valid =
        fields.stream().filter(field -> Utf8.isValid(field.getBytes(ISO_8859_1))).toList();
    return 2 * valid.size() > fields.size() ? valid : fields;
  }

  private static String plainWords(byte[] head) {
    return StringUtils.left(
        Splitter.on(SEPARATOR)
            .splitToStream(new String(head, ISO_8859_1))
            .filter(Pattern.compile("[A-Za-z ]+").asMatchPredicate())
            .limit(WORD_BYTES)
            .collect(joining(" ")),
        WORD_BYTES);
  }

  /** A chunk is cut after its last separator, or else where a UTF-8 character starts. */
  private static int endOfWholeCharacters(byte[] chunk) {
    int end = chunk.length - 1;
    while (end > 0 && !SEPARATOR.matches((char) chunk[end - 1])) {
      end--;
    }
    if (end == 0) {
      end = chunk.length - 1;
      while (end > chunk.length - 4 && Utf8.isContinuation(chunk[end])) {
        end--;
      }
    }
    return end;
  }

  private static int startOfField(byte[] chunk, int within) {
    int at = within;
    while (at > 0 && within - at < WORD_BYTES && !SEPARATOR.matches((char) chunk[at - 1])) {
      at--;
    }
    return at;
  }

  private static int endOfField(byte[] chunk, int within, int end) {
    int at = within;
    while (at < end && !SEPARATOR.matches((char) chunk[at])) {
      at++;
    }
    return at;
  }
}
