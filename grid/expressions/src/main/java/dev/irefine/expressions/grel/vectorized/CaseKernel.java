package dev.irefine.expressions.grel.vectorized;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.model.text.Utf8;
import dev.irefine.model.text.Whitespace;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Changes case a character at a time, by tables of what Java does to each character alone. A row
 * stays undecided if it has a character that would change its length, such as ﬁ in capitals.
 */
final class CaseKernel implements TextSlices.Rewriter {
  private static final int ASCII = 128;

  private static final Table SMALL = new Table(text -> text.toLowerCase(Locale.ROOT));
  private static final Table CAPITAL = new Table(text -> text.toUpperCase(Locale.ROOT));
  private static final Table INITIAL = new Table(CaseKernel::initial);

  static final CaseKernel LOWER = new CaseKernel(SMALL, SMALL);
  static final CaseKernel UPPER = new CaseKernel(CAPITAL, CAPITAL);
  static final CaseKernel TITLE = new CaseKernel(INITIAL, SMALL);

  /** For a character within a word, and for the first of one. */
  private final Table[] tables;

  /** Both tables' ASCII, end to end, so that the loop need not branch at the start of a word. */
  private final byte[] ascii = new byte[2 * ASCII];

  /** For each ASCII character, which of the tables the next character takes. */
  private final byte[] nextTable = new byte[ASCII];

  private CaseKernel(Table first, Table rest) {
    tables = new Table[] {rest, first};
    for (int i = 0; i < ascii.length; i++) {
      ascii[i] = tables[i / ASCII].map((char) (i % ASCII))[0];
    }
    Whitespace.BEFORE_WORD.chars().forEach(delimiter -> nextTable[delimiter] = 1);
  }

  @Override
  public int rewrite(ByteSpan text, byte[] target, int start) {
    byte[] utf8 = text.utf8();
    int shift = start - text.from();
    int table = 1;
    for (int at = text.from(), to = text.to(); at < to; ) {
      byte next = utf8[at];
      if (next >= 0) {
        target[at++ + shift] = ascii[table * ASCII + next];
        table = nextTable[next];
        continue;
      }
      byte[] mapped = tables[table].map(Utf8.charAt(utf8, at));
      if (mapped.length != Utf8.length(next)) {
        return start;
      }
      for (byte each : mapped) {
        target[at++ + shift] = each;
      }
      table = 0;
    }
    return text.to() + shift;
  }

  private static String initial(String letter) {
    String small = letter.toLowerCase(Locale.ROOT);
    return Character.toTitleCase(small.charAt(0)) + small.substring(1);
  }

  /** Fills itself as characters occur. Threads may repeat each other's work, which is harmless. */
  private static final class Table {
    private static final byte[] NONE = {};

    /** Its small form depends on the letters around it. */
    private static final char CAPITAL_SIGMA = 'Σ';

    private final AtomicReferenceArray<byte @Nullable []> known =
        new AtomicReferenceArray<>(Character.MAX_VALUE + 1);
    private final UnaryOperator<String> change;

    Table(UnaryOperator<String> change) {
      this.change = change;
    }

    /** The changed character in UTF-8, or no bytes if a table cannot tell. */
    byte[] map(char letter) {
      byte[] mapped = known.get(letter);
      if (mapped == null) {
        boolean isAlone = !Character.isSurrogate(letter) && letter != CAPITAL_SIGMA;
        mapped = isAlone ? change.apply(String.valueOf(letter)).getBytes(UTF_8) : NONE;
        known.set(letter, mapped);
      }
      return mapped;
    }
  }
}
