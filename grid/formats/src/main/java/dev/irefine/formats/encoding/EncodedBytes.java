package dev.irefine.formats.encoding;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.apache.tika.detect.EncodingResult;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;

/**
 * Text in an encoding that is yet to be settled.
 *
 * @param content gives the bytes from the first on, each time
 * @param contentType the header that a server sent with them, or the empty string
 */
public record EncodedBytes(Supplier<InputStream> content, String contentType) {
  private static final Supplier<MojibusterEncodingDetector> DETECTOR =
      Suppliers.memoize(() -> Uncheck.get(MojibusterEncodingDetector::new));

  /** Scores this near the best are a tie, as when the only evidence is a {@code µ}. */
  private static final double TIE = 0.6;

  /** The commonest encodings, which win a tie in this order. */
  private static final List<String> COMMONEST = List.of("UTF-8", "windows-1252");

  /**
   * That of a byte-order mark, or else the declared one, or else the detected one. Servers and
   * editors leave declarations standing that are no longer true, so one does not count if it cannot
   * read the bytes, or if they are UTF-8.
   */
  public Charset encoding() {
    byte[] head = head();
    Optional<Charset> marked = CharsetDeclarations.ofByteOrderMark(head);
    if (marked.isPresent()) {
      return marked.get();
    }
    Optional<Charset> detected = likeliest().findFirst();
    return detected.filter(UTF_8::equals).or(() -> declared(head)).or(() -> detected).orElse(UTF_8);
  }

  /** What a name means for these bytes, if it is an encoding's. */
  public Optional<Charset> named(String name) {
    List<Charset> meanings = EncodingNames.meanings(name);
    return meanings.stream()
        .filter(charset -> meanings.size() > 1 && isReadBy(charset))
        .findFirst()
        .or(() -> meanings.stream().findFirst());
  }

  /** The encodings that the detector finds possible, the likeliest first. ASCII has none. */
  public Stream<Charset> likeliest() {
    byte[] evidence = evidence();
    if (evidence.length == 0) {
      return Stream.empty();
    }
    List<EncodingResult> found = DETECTOR.get().detect(evidence);
    return found.stream()
        .sorted(Comparator.comparingInt(result -> precedence(result, found.get(0))))
        .flatMap(result -> named(result.getDecodeAs().name()).stream());
  }

  public boolean isReadBy(Charset charset) {
    try (Reader text = new InputStreamReader(content.get(), charset.newDecoder())) {
      text.transferTo(Writer.nullWriter());
      return true;
    } catch (CharacterCodingException e) {
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Optional<Charset> declared(byte[] head) {
    return Stream.of(CharsetDeclarations.ofHeader(contentType), CharsetDeclarations.ofMarkup(head))
        .flatMap(Optional::stream)
        .flatMap(name -> EncodingNames.meanings(name).stream())
        .filter(this::isReadBy)
        .findFirst();
  }

  private static int precedence(EncodingResult result, EncodingResult best) {
    int place = COMMONEST.indexOf(result.getCharset().name());
    return place >= 0 && result.getConfidence() >= TIE * best.getConfidence()
        ? place
        : COMMONEST.size();
  }

  private byte[] evidence() {
    byte[] head = head();
    if (isIndivisible(head)) {
      return head;
    }
    NonAsciiSample excerpt = Uncheck.get(() -> NonAsciiSample.of(head, content.get()));
    return excerpt.fields().isEmpty() ? new byte[0] : excerpt.bytes();
  }

  /** UTF-16 and UTF-32, with their many zero bytes, and ISO-2022 cannot be cut into fields. */
  private static boolean isIndivisible(byte[] head) {
    String text = new String(head, ISO_8859_1);
    return StringUtils.countMatches(text, '\0') > head.length / 32 + 1 || text.contains("\u001B$");
  }

  private byte[] head() {
    return Uncheck.get(() -> content.get().readNBytes(NonAsciiSample.BYTES));
  }
}
