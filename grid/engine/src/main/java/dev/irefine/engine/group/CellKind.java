package dev.irefine.engine.group;

import dev.irefine.engine.rows.BlankRule;
import dev.irefine.model.text.Numbers;
import dev.irefine.model.text.Whitespace;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.time.OffsetDateTime;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a cell is to a sum or a comparison. Text that spells a number is that number, since a CSV
 * file holds its numbers as text.
 */
public enum CellKind {
  /** Null, empty, or only white space. */
  BLANK,
  WHOLE_NUMBER,
  DECIMAL_NUMBER,
  DATE,
  /** Text such as 2024-03 or 2024-03-01, which the alphabet puts in the order of time. */
  DATE_TEXT,
  TEXT,
  /**
   * Text such as 1,200, $5 or 3/1/2024, whose order the alphabet would get wrong. Errors and
   * numbers that are not finite belong here too.
   */
  UNREAD;

  private static final Pattern ISO_DATE =
      Pattern.compile("\\d{4}-(0[1-9]|1[0-2])(-\\d\\d([T ]\\d\\d:\\d\\d(:\\d\\d(\\.\\d+)?)?Z?)?)?");

  private static final Pattern STARTS_AS_NUMBER = Pattern.compile("[-+−(<>~.\\p{Sc}\\h]*+\\p{Nd}");

  public static CellKind of(@Nullable Object cell) {
    Number number = number(cell);
    if (number != null) {
      return number instanceof Long ? WHOLE_NUMBER : DECIMAL_NUMBER;
    } else if (!BlankRule.VISIBLE.passes(cell)) {
      return BLANK;
    } else if (cell instanceof String text) {
      if (!STARTS_AS_NUMBER.matcher(text).lookingAt()) {
        return TEXT;
      }
      return ISO_DATE.matcher(text).matches() ? DATE_TEXT : UNREAD;
    }
    return cell instanceof OffsetDateTime ? DATE : cell instanceof Boolean ? TEXT : UNREAD;
  }

  /** The kinds in some rows. */
  static Set<CellKind> among(Vector cells, BitSet rows) {
    if (cells instanceof NumberVector numbers) {
      return amongNumbers(numbers, rows);
    }
    Set<CellKind> found = EnumSet.noneOf(CellKind.class);
    Vectors.forEachCount(cells, rows, (cell, count) -> found.add(of(cell)));
    return found;
  }

  /** Boxes no number. */
  private static Set<CellKind> amongNumbers(NumberVector numbers, BitSet rows) {
    Set<CellKind> found = EnumSet.noneOf(CellKind.class);
    BitSet decimals = numbers.doubleRows();
    BitSet blanks = numbers.nullRows();
    BitSet unread = numbers.nonFiniteRows();
    BitSet wholes = (BitSet) rows.clone();
    wholes.andNot(decimals);
    wholes.andNot(blanks);
    decimals.andNot(unread);
    Map.of(BLANK, blanks, WHOLE_NUMBER, wholes, DECIMAL_NUMBER, decimals, UNREAD, unread)
        .forEach(
            (kind, own) -> {
              if (own.intersects(rows)) {
                found.add(kind);
              }
            });
    return found;
  }

  /** The finite number that a cell is or spells, or null. A whole number is never rounded. */
  public static @Nullable Number number(@Nullable Object cell) {
    if (cell instanceof String text) {
      Number number = Numbers.parse(Whitespace.trim(text));
      return number instanceof Double && !StringUtils.containsAny(text, '.', 'e', 'E')
          ? null
          : number;
    }
    return cell instanceof Number number && Double.isFinite(number.doubleValue()) ? number : null;
  }
}
