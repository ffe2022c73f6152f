package dev.irefine.expressions.grel.vectorized;

import com.google.common.math.IntMath;
import dev.irefine.expressions.grel.value.CharacterClass;
import dev.irefine.model.text.Bytes;
import dev.irefine.model.text.Utf8;
import java.math.RoundingMode;

/** The kernels of {@code replace}. */
final class Replacers {
  private Replacers() {}

  /** Replaces each occurrence of a needle that is not empty. */
  static TextSlices replace(TextSlices texts, byte[] needle, byte[] replacement) {
    return texts.rewrite(
        Math.max(1, IntMath.divide(replacement.length, needle.length, RoundingMode.UP)),
        (text, target, start) -> {
          int end = start;
          for (int at = text.from(); at < text.to(); ) {
            int found = text.find(needle, at);
            Bytes.copy(text.utf8(), at, target, end, found - at);
            end += found - at;
            end = found < text.to() ? write(replacement, target, end) : end;
            at = found + needle.length;
          }
          return end;
        });
  }

  /** Replaces each character of a class, or each run of them. */
  static TextSlices replace(TextSlices texts, CharacterClass members, byte[] replacement) {
    boolean matchesRuns = members.matchesRuns();
    return texts.rewrite(
        Math.max(1, replacement.length),
        (text, target, start) -> {
          byte[] utf8 = text.utf8();
          int end = start;
          boolean inRun = false;
          for (int at = text.from(), to = text.to(); at < to; ) {
            char letter = Utf8.charAt(utf8, at);
            int next = at + Utf8.length(utf8[at]);
            if (Character.isSurrogate(letter)) {
              return start;
            } else if (members.contains(letter)) {
              end = inRun ? end : write(replacement, target, end);
              inRun = matchesRuns;
              at = next;
            } else {
              inRun = false;
              do {
                target[end++] = utf8[at++];
              } while (at < next);
            }
          }
          return end;
        });
  }

  private static int write(byte[] bytes, byte[] target, int start) {
    int end = start;
    for (byte next : bytes) {
      target[end++] = next;
    }
    return end;
  }
}
