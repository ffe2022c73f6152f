package dev.irefine.expressions.keys;

import com.optimaize.langdetect.LanguageDetector;
import com.optimaize.langdetect.LanguageDetectorBuilder;
import com.optimaize.langdetect.i18n.LdLocale;
import com.optimaize.langdetect.ngram.NgramExtractors;
import com.optimaize.langdetect.profiles.LanguageProfileReader;
import com.optimaize.langdetect.text.CommonTextObjectFactories;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Tells languages apart by their n-grams. The profiles load when this class is first used. */
public final class Languages {
  private static final LanguageDetector DETECTOR = load();

  private Languages() {}

  /** The ISO 639 code of the text's language, or null if none stands out. */
  public static @Nullable String detect(String text) {
    CharSequence cleaned = CommonTextObjectFactories.forDetectingOnLargeText().forText(text);
    LdLocale locale = DETECTOR.detect(cleaned).orNull();
    return locale == null ? null : locale.getLanguage();
  }

  private static LanguageDetector load() {
    try {
      return LanguageDetectorBuilder.create(NgramExtractors.standard())
          .withProfiles(new LanguageProfileReader().readAllBuiltIn())
          .build();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
