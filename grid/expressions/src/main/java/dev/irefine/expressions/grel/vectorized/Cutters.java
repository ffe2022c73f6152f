package dev.irefine.expressions.grel.vectorized;

import dev.irefine.expressions.grel.function.Indexing;
import dev.irefine.model.text.Utf8;
import dev.irefine.model.text.Whitespace;

/** The kernels whose result is a part of their text. */
final class Cutters {
  private Cutters() {}

  /** As {@link Whitespace#trim}. */
  static boolean trim(ByteSpan text) {
    byte[] utf8 = text.utf8();
    int from = text.from();
    int to = text.to();
    while (from < to && Whitespace.is(Utf8.charAt(utf8, from))) {
      from += Utf8.length(utf8[from]);
    }
    while (from < to && Whitespace.is(Utf8.charAt(utf8, Utf8.before(utf8, to)))) {
      to = Utf8.before(utf8, to);
    }
    return text.moveTo(from, to);
  }

  /** {@code split(separator)[index]}, which passes over empty parts. */
  static TextSlices.Cutter part(byte[] separator, int index) {
    return text -> {
      int wanted = index >= 0 ? index : Indexing.position(index, countParts(text, separator));
      for (int start = text.from(), seen = 0; start < text.to(); ) {
        int end = text.find(separator, start);
        if (end > start && seen++ == wanted) {
          return text.moveTo(start, end);
        }
        start = end + separator.length;
      }
      return false;
    };
  }

  /** {@code substring(from, to)}. GREL counts an emoji as two, so its row stays undecided. */
  static TextSlices.Cutter substring(int from, int to) {
    return text -> {
      byte[] utf8 = text.utf8();
      int length = 0;
      for (int at = text.from(); at < text.to(); at += Utf8.length(utf8[at]), length++) {
        if (Character.isSurrogate(Utf8.charAt(utf8, at))) {
          return false;
        }
      }
      int first = Indexing.position(from, length);
      int start = skip(utf8, text.from(), first);
      return text.moveTo(start, skip(utf8, start, Indexing.position(to, length) - first));
    };
  }

  private static int countParts(ByteSpan text, byte[] separator) {
    int parts = 0;
    for (int start = text.from(); start < text.to(); ) {
      int end = text.find(separator, start);
      parts += end > start ? 1 : 0;
      start = end + separator.length;
    }
    return parts;
  }

  private static int skip(byte[] utf8, int from, int characters) {
    int at = from;
    for (int skipped = 0; skipped < characters; skipped++) {
      at += Utf8.length(utf8[at]);
    }
    return at;
  }
}
