package dev.irefine.expressions.grel.vectorized;

import dev.irefine.expressions.grel.value.CharacterClass;
import dev.irefine.model.text.Bytes;
import dev.irefine.model.text.Utf8;

/** Replaces each character of a {@link CharacterClass}, or each run of them. */
final class ClassReplacer implements TextSlices.Rewriter {
  private static final int ASCII = 128;

  private final CharacterClass members;
  private final byte[] replacement;

  /** For each ASCII character, one if it is a member. */
  private final byte[] isMember = new byte[ASCII];

  /** For each ASCII character, itself or its replacement, if that is one byte. */
  private final byte[] replaced = new byte[ASCII];

  /** These are one or zero, so that the loop over ASCII need not branch on them. */
  private final int deletes;

  private final int matchesRuns;

  ClassReplacer(CharacterClass members, byte[] replacement) {
    this.members = members;
    this.replacement = replacement;
    deletes = replacement.length == 0 ? 1 : 0;
    matchesRuns = members.matchesRuns() ? 1 : 0;
    for (char letter = 0; letter < ASCII; letter++) {
      boolean member = members.contains(letter);
      isMember[letter] = (byte) (member ? 1 : 0);
      replaced[letter] = member && replacement.length == 1 ? replacement[0] : (byte) letter;
    }
  }

  @Override
  public int rewrite(ByteSpan text, byte[] target, int start) {
    byte[] utf8 = text.utf8();
    int end = start;
    int dropsMember = deletes;
    for (int at = text.from(), to = text.to(); at < to; ) {
      for (; at < to && utf8[at] >= 0 && replacement.length <= 1; at++) {
        int member = isMember[utf8[at]];
        target[end] = replaced[utf8[at]];
        end += 1 - (member & dropsMember);
        dropsMember = deletes | (member & matchesRuns);
      }
      if (at == to) {
        break;
      }
      char letter = Utf8.charAt(utf8, at);
      int length = Utf8.length(utf8[at]);
      if (Character.isSurrogate(letter)) {
        return start;
      } else if (members.contains(letter)) {
        end = dropsMember == 1 ? end : Bytes.copy(replacement, 0, target, end, replacement.length);
        dropsMember = deletes | matchesRuns;
      } else {
        end = Bytes.copy(utf8, at, target, end, length);
        dropsMember = deletes;
      }
      at += length;
    }
    return end;
  }
}
