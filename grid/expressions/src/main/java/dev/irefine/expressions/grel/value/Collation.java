package dev.irefine.expressions.grel.value;

import java.text.Collator;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How the operators compare strings: in dictionary order, with composed and decomposed accents
 * alike and control characters ignored. Not thread-safe.
 */
public final class Collation {
  private @Nullable Collator collator;

  /** Skips the collator for printable ASCII, where only identical strings are equal. */
  public boolean equal(String left, String right) {
    return left.equals(right) || (!(isPlain(left) && isPlain(right)) && compare(left, right) == 0);
  }

  public int compare(String left, String right) {
    if (collator == null) {
      collator = Collator.getInstance(Locale.US);
      collator.setDecomposition(Collator.CANONICAL_DECOMPOSITION);
    }
    return collator.compare(left, right);
  }

  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c > '~') {
        return false;
      }
    }
    return true;
  }
}
