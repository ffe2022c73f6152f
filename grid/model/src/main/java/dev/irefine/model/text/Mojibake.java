package dev.irefine.model.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Repairs UTF-8 that was read as Windows-1252 or Latin-1, such as {@code ZÃ¼rich}. */
public final class Mojibake {
  private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

  /** What those encodings make of the bytes that continue a UTF-8 sequence. */
  private static final String TRAIL = "[\\x80-\\xBF€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]";

  private static final Pattern SEQUENCES =
      Pattern.compile("(?:[Â-ß]T|[à-ï]T{2}|[ð-ô]T{3})++".replace("T", TRAIL));

  /**
   * Correct text can hold such a sequence by chance, when a word that ends in an accented letter is
   * followed by punctuation, as in {@code CAFÉ™} or {@code café…”}.
   */
  private static final Pattern WORD_END =
      Pattern.compile(
          "(?<=\\p{L})(?:[Æ-ß]|[à-áã-î].)[\\xA0®©«»‹›…‘’“”–—™]|(?<=\\p{Lu}{2})[Â-Å][’”»™]|[Æ-ß][ŠšŽž]|×.");

  private Mojibake() {}

  /** The text with each garbled part repaired, even if it was misread twice. The rest is kept. */
  public static String repair(String text) {
    String repaired =
        SEQUENCES.matcher(text).replaceAll(found -> Matcher.quoteReplacement(decode(text, found)));
    return repaired.length() == text.length() ? text : repair(repaired);
  }

  private static String decode(String text, MatchResult found) {
    Matcher byChance =
        WORD_END.matcher(text).region(found.start(), found.end()).useTransparentBounds(true);
    String garbled = found.group();
    if (byChance.matches() && !isAmongOthers(text, found)) {
      return garbled;
    }
    var bytes = ByteBuffer.allocate(garbled.length());
    garbled
        .chars()
        .forEach(
            c -> bytes.put(c <= 0xFF ? (byte) c : Character.toString(c).getBytes(WINDOWS_1252)[0]));
    try {
      return UTF_8.newDecoder().decode(bytes.flip()).toString();
    } catch (CharacterCodingException notUtf8) {
      return garbled;
    }
  }

  /** Whether the text has the commonest kind of garbled letter in another place. */
  private static boolean isAmongOthers(String text, MatchResult found) {
    int other = text.indexOf('Ã');
    return other >= 0
        && other != found.start()
        && SEQUENCES.matcher(text).region(other, text.length()).lookingAt();
  }
}
