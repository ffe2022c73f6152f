package dev.irefine.formats.text;

import dev.irefine.formats.encoding.CharsetDeclarations;
import dev.irefine.formats.encoding.EncodedBytes;
import dev.irefine.formats.source.Source;
import dev.irefine.formats.spi.AtomicFile;
import dev.irefine.model.error.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/** Small whole files of text, such as recipes. */
public final class TextFiles {
  /** A recipe of thousands of steps is a few megabytes. Anything this large is a table. */
  private static final long MAX_BYTES = 256L << 20;

  private TextFiles() {}

  /** The text of a file in any encoding, without its byte-order mark. */
  public static String read(Path file) {
    String action = "read " + file.getFileName();
    try {
      if (Files.isDirectory(file) || Files.size(file) > MAX_BYTES) {
        throw new Refusal(action, "it is a folder, or larger than 256 MB. Check the path.");
      }
      byte[] bytes = Files.readAllBytes(file);
      return decode(bytes, "");
    } catch (NoSuchFileException e) {
      throw new Refusal(action, "there is no file " + file + ". Check the path.", e);
    } catch (CharacterCodingException e) {
      throw new Refusal(action, "it is not text in a known encoding. Save it as UTF-8.", e);
    } catch (IOException e) {
      throw new Refusal(action, "it cannot be opened (" + e + "). Check its permissions.", e);
    }
  }

  /** As {@link #read(Path)}, for a download. */
  public static String read(Source source) {
    try {
      if (source.size() > MAX_BYTES) {
        throw source.refusal("it is larger than 256 MB. Check the address.");
      }
      return decode(source.read(0, source.size()), source.contentType());
    } catch (CharacterCodingException e) {
      throw source.refusal("it is not text in a known encoding. Check the address.");
    }
  }

  /**
   * The text of some bytes, without its byte-order mark.
   *
   * @param contentType the header that a server sent with them, or the empty string
   */
  public static String decode(byte[] bytes, String contentType) throws CharacterCodingException {
    var encoded = new EncodedBytes(() -> new ByteArrayInputStream(bytes), contentType);
    Charset charset = encoded.encoding();
    // A reply has no summary that would show a wrong guess, so the server's charset overrides one.
    Optional<Charset> named =
        CharsetDeclarations.ofHeader(contentType)
            .or(() -> Optional.of("UTF-8").filter(any -> contentType.contains("json")))
            .flatMap(encoded::named);
    Charset chosen = charset.name().startsWith("UTF") ? charset : named.orElse(charset);
    String text = chosen.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** Writes UTF-8. The file appears whole or not at all. */
  public static void write(Path file, String text) {
    String action = "write " + file.getFileName();
    try (AtomicFile target = AtomicFile.of(file)) {
      Files.writeString(target.file(), text);
      target.publish();
    } catch (Refusal refusal) {
      throw refusal.during(action);
    } catch (IOException e) {
      throw new Refusal(
          action,
          "that failed (" + e + "). Check the folder's permissions and the room on its disk.",
          e);
    }
  }
}
