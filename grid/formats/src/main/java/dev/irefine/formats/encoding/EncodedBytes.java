package dev.irefine.formats.encoding;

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
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;

/**
 * The bytes of a text whose encoding is not yet known.
 *
 * @param content opens a new stream of the bytes at each call
 * @param contentType the header that a server sent with them, or the empty string
 */
public record EncodedBytes(Supplier<InputStream> content, String contentType) {
  private static final Supplier<MojibusterEncodingDetector> DETECTOR =
      Suppliers.memoize(() -> Uncheck.get(MojibusterEncodingDetector::new));

  /** Loads the detector's model on another thread, so that the first file need not wait for it. */
  public static void preloadDetector() {
    var unused = CompletableFuture.supplyAsync(DETECTOR);
  }

  /**
   * The encoding of the byte-order mark, or else the declared one, or else the detected one.
   * Servers and editors often keep an outdated declaration, so a declaration is ignored if it
   * cannot decode the bytes, or if they are UTF-8.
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

  /** The encoding that a name stands for. Of several, the first that can decode these bytes. */
  public Optional<Charset> named(String name) {
    List<Charset> meanings = EncodingNames.meanings(name);
    return meanings.stream()
        .filter(charset -> meanings.size() > 1 && isReadBy(charset))
        .findFirst()
        .or(() -> meanings.stream().findFirst());
  }

  /** The encodings that the detector finds possible, the likeliest first. ASCII has none. */
  public Stream<Charset> likeliest() {
    byte[] sample = Uncheck.get(() -> NonAsciiSample.of(head(), content.get()));
    if (sample.length == 0) {
      return Stream.empty();
    }
    return DETECTOR.get().detect(sample).stream()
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

  private byte[] head() {
    return Uncheck.get(() -> content.get().readNBytes(NonAsciiSample.BYTES));
  }
}
