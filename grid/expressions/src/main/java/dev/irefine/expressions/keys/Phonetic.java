package dev.irefine.expressions.keys;

import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import java.util.regex.Pattern;
import org.apache.commons.codec.language.DoubleMetaphone;
import org.apache.commons.codec.language.Metaphone;
import org.apache.commons.codec.language.Soundex;
import org.apache.commons.codec.language.bm.NameType;
import org.apache.commons.codec.language.bm.PhoneticEngine;
import org.apache.commons.codec.language.bm.RuleType;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Phonetic encoders, which give words that sound alike the same key. They are configured as in
 * OpenRefine. Thread-safe.
 */
public enum Phonetic {
  METAPHONE3("metaphone3"),
  METAPHONE("metaphone"),
  DOUBLE_METAPHONE("doublemetaphone"),
  SOUNDEX("soundex"),
  COLOGNE("cologne-phonetic"),
  DAITCH_MOKOTOFF("daitch-mokotoff"),
  BEIDER_MORSE("beider-morse");

  private static final int LONGEST_KEY = 2000;
  private static final Pattern HARD_CH = Pattern.compile("CH[AEIOU]", Pattern.CASE_INSENSITIVE);

  /** Beider-Morse takes seconds on a text of this length, and cannot be interrupted. */
  private static final int LONGEST_NAME = 1000;

  private final String label;

  Phonetic(String label) {
    this.label = label;
  }

  /** The name in expressions and recipes. */
  public String label() {
    return label;
  }

  /**
   * The key, or null where double metaphone is given no letters.
   *
   * @throws IllegalArgumentException where Soundex meets a letter outside A to Z
   */
  public @Nullable String encode(String text) {
    return switch (this) {
      case METAPHONE3 -> Metaphone3Encoder.encode(text);
      case METAPHONE -> metaphone(text);
      case DOUBLE_METAPHONE -> doubleMetaphone(text);
      case SOUNDEX -> Soundex.US_ENGLISH.soundex(text);
      case COLOGNE -> ColognePhonetics.encode(text);
      case DAITCH_MOKOTOFF -> DaitchMokotoff.encode(text);
      case BEIDER_MORSE -> beiderMorse(text);
    };
  }

  /** Commons Codec lists a name's pronunciations with bars between. The key is the first. */
  private static String beiderMorse(String text) {
    Interruption.check();
    if (text.length() > LONGEST_NAME) {
      throw new Refusal(
          "find a key by Beider-Morse",
          "it is made for names, and a value has more than %s characters. Use another method for long text."
              .formatted(Words.number(LONGEST_NAME)));
    }
    String pronunciations =
        new PhoneticEngine(NameType.GENERIC, RuleType.APPROX, /* concatenate= */ true).encode(text);
    return StringUtils.substringBefore(pronunciations, '|');
  }

  private static String metaphone(String text) {
    var encoder = new Metaphone();
    encoder.setMaxCodeLen(LONGEST_KEY);
    String key = encoder.metaphone(text);
    // For the CH of "Chile", OpenRefine's older Commons Codec gives K, and Spark's gives X.
    return HARD_CH.matcher(text).lookingAt() ? "K" + key.substring(1) : key;
  }

  private static @Nullable String doubleMetaphone(String text) {
    var encoder = new DoubleMetaphone();
    encoder.setMaxCodeLen(LONGEST_KEY);
    return encoder.doubleMetaphone(text);
  }
}
