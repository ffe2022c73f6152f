package dev.irefine.expressions.grel.vectorized;

import com.google.common.math.IntMath;
import dev.irefine.expressions.grel.value.CharacterClass;
import dev.irefine.model.text.Bytes;
import java.math.RoundingMode;
import java.util.Arrays;

/** The kernels of {@code replace}. */
final class Replacers {
  private Replacers() {}

  /** Replaces each occurrence of a needle that is not empty. */
  static TextSlices replace(TextSlices texts, byte[] needle, byte[] replacement) {
    byte[] padded = Arrays.copyOf(replacement, replacement.length + Bytes.STRIDE); // Copies faster.
    return texts.rewrite(
        Math.max(1, IntMath.divide(replacement.length, needle.length, RoundingMode.UP)),
        (text, target, start) -> {
          int end = start;
          for (int at = text.from(); at < text.to(); ) {
            int found = text.find(needle, at);
            end = Bytes.copy(text.utf8(), at, target, end, found - at);
            if (found < text.to()) {
              end = Bytes.copy(padded, 0, target, end, replacement.length);
            }
            at = found + needle.length;
          }
          return end;
        });
  }

  /** Replaces each character of a class, or each run of them. */
  static TextSlices replace(TextSlices texts, CharacterClass members, byte[] replacement) {
    return texts.rewrite(Math.max(1, replacement.length), new ClassReplacer(members, replacement));
  }
}
