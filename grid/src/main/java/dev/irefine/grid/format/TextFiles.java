package dev.irefine.grid.format;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import dev.irefine.grid.fault.Refusal;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Small whole files of text, such as recipes. */
public final class TextFiles {
  /** A recipe of thousands of steps is a few megabytes. Anything this large is a table. */
  private static final long MAX_BYTES = 256L << 20;

  private static final Pattern CHARSET = Pattern.compile("(?i)charset\\s*=\\s*\"?([^\\s;\"]+)");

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
    Matcher named = CHARSET.matcher(contentType);
    String encoding =
        named.find() ? named.group(1) : contentType.contains("json") ? "UTF-8" : encodingOf(bytes);
    if (!Charset.availableCharsets().values().stream()
        .anyMatch(
            each ->
                each.name().equalsIgnoreCase(encoding)
                    || each.aliases().stream().anyMatch(encoding::equalsIgnoreCase))) {
      throw new CharacterCodingException();
    }
    String text = Charset.forName(encoding).newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /**
   * The encoding of some bytes, by ICU. It lists UTF-8 only where the bytes are UTF-8, but may rank
   * it under a Latin encoding that fits the language, and it says ISO-8859-1 until it meets a
   * character that only windows-1252 has.
   */
  public static String encodingOf(byte[] sample) {
    List<String> fits =
        Arrays.stream(new CharsetDetector().setText(sample).detectAll())
            .map(CharsetMatch::getName)
            .toList();
    if (fits.isEmpty() || (fits.contains("UTF-8") && !fits.get(0).startsWith("UTF"))) {
      return "UTF-8";
    }
    return switch (fits.get(0)) {
      case "ISO-8859-1" -> "windows-1252";
      case "ISO-8859-8-I" -> "windows-1255"; // Java does not know the first name.
      default -> fits.get(0);
    };
  }

  /** Writes UTF-8. The file appears whole or not at all. */
  public static void write(Path file, String text) {
    String action = "write " + file.getFileName();
    try (Draft draft = Draft.of(file)) {
      Files.writeString(draft.file(), text);
      draft.publish();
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
