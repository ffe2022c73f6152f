package dev.irefine.analysis.duplicates;

import dev.irefine.engine.rows.RowFunction;
import dev.irefine.expressions.keys.Fingerprints;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.cell.ReconciledCell;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Turns cells into the text that is compared. */
enum Normalization implements RowFunction {
  /** See {@link #fold}. */
  FOLD,
  /** The first text, without the words of the others. */
  WITHOUT_PARTS,
  LONGEST_WORD;

  @Override
  public Object apply(List<@Nullable Object> cells) {
    return switch (this) {
      case FOLD -> fold(ReconciledCell.valueOf(cells.get(0)));
      case WITHOUT_PARTS -> withoutParts(cells.stream().map(Cells::label).toList());
      case LONGEST_WORD ->
          words(Cells.label(cells.get(0))).stream()
              .max(Comparator.comparingInt(String::length).thenComparing(word -> word))
              .orElse("");
    };
  }

  /**
   * Drops capitals, accents and punctuation. A code, such as a telephone number, also loses its
   * spaces. An error counts as a blank.
   */
  static String fold(@Nullable Object cell) {
    if (!Cells.hasData(cell)) {
      return "";
    }
    String text = Fingerprints.fold(label(cell));
    if (text.indexOf(' ') < 0) {
      return text;
    }
    boolean isCode = 3 * text.chars().filter(Character::isDigit).count() >= text.length();
    return isCode ? text.replace(" ", "") : StringUtils.normalizeSpace(text);
  }

  static String withoutParts(List<String> texts) {
    var words = new ArrayList<>(words(texts.get(0)));
    texts.subList(1, texts.size()).forEach(part -> words.removeAll(words(part)));
    return String.join(" ", words);
  }

  static List<String> words(String text) {
    return Arrays.asList(StringUtils.split(text, ' '));
  }

  /** A date at midnight loses its time, which would make all dates look similar. */
  private static String label(@Nullable Object cell) {
    return cell instanceof OffsetDateTime date && date.toLocalTime().equals(LocalTime.MIDNIGHT)
        ? date.toLocalDate().toString()
        : Cells.label(cell);
  }
}
