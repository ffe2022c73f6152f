package dev.irefine.formats.encoding;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;
import static org.apache.commons.io.ByteOrderMark.UTF_8;

import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The places where a text, or the server that sent it, names its encoding. */
public final class CharsetDeclarations {
  private static final String CHARSET = "charset\\s*=\\s*[\"']?([\\w.:-]+)";
  private static final Pattern HEADER = Pattern.compile("(?i)" + CHARSET);
  private static final Pattern XML =
      Pattern.compile("^<\\?xml[^>]*\\sencoding\\s*=\\s*[\"']([\\w.:-]+)");
  private static final Pattern META = Pattern.compile("(?i)<meta\\s[^<>]*?" + CHARSET);
  private static final Pattern COMMENT = Pattern.compile("(?s)<!--.*?(?:-->|\\z)");

  private CharsetDeclarations() {}

  /** The charset of a {@code Content-Type}. */
  public static Optional<String> ofHeader(String contentType) {
    return find(HEADER, contentType);
  }

  /** UTF-32 is tried first, since one of its marks starts with one of UTF-16. */
  static Optional<Charset> ofByteOrderMark(byte[] head) {
    return Stream.of(UTF_32LE, UTF_32BE, UTF_16LE, UTF_16BE, UTF_8)
        .filter(mark -> mark.length() <= head.length)
        .filter(
            mark ->
                IntStream.range(0, mark.length()).allMatch(i -> mark.get(i) == (head[i] & 0xFF)))
        .map(mark -> Charset.forName(mark.getCharsetName()))
        .findFirst();
  }

  /**
   * The charset of an XML declaration or of a page's {@code meta}. A declaration that can be read
   * as ASCII is in neither UTF-16 nor UTF-32, so those names are ignored.
   */
  static Optional<String> ofMarkup(byte[] head) {
    String text = new String(head, ISO_8859_1).stripLeading();
    if (!text.startsWith("<")) {
      return Optional.empty();
    }
    return find(XML, text)
        .or(() -> find(META, COMMENT.matcher(text).replaceAll("")))
        .filter(name -> !name.matches("(?i)utf-?(?:16|32).*|unicode"));
  }

  private static Optional<String> find(Pattern pattern, String text) {
    return pattern.matcher(text).results().findFirst().map(found -> found.group(1));
  }
}
