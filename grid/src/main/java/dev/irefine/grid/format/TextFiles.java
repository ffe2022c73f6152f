package dev.irefine.grid.format;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import dev.irefine.grid.fault.Refusal;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.UnsupportedCharsetException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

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
      return decode(bytes, encodingOf(bytes));
    } catch (NoSuchFileException e) {
      throw new Refusal(action, "there is no file " + file + ". Check the path.", e);
    } catch (CharacterCodingException | UnsupportedCharsetException e) {
      throw new Refusal(action, "it is not text in a known encoding. Save it as UTF-8.", e);
    } catch (IOException e) {
      throw new Refusal(action, "it cannot be opened (" + e + "). Check its permissions.", e);
    }
  }

  /** Without a byte-order mark. */
  public static String decode(byte[] bytes, String encoding) throws CharacterCodingException {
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
