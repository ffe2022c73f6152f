package dev.irefine.analysis.convert;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Whether a column decides its own reading. */
public sealed interface Inference {
  /** How many rows of text can be read. */
  long fitting();

  /** The reading for a column that the user has asked to convert, even if it holds codes. */
  default Optional<Decided> decided() {
    return this instanceof Decided decided ? Optional.of(decided) : Optional.empty();
  }

  /**
   * The column shows one reading.
   *
   * @param notes sentences on what showed it, and on what it assumes
   */
  record Decided(Reading reading, long fitting, List<String> notes) implements Inference {}

  /**
   * The column reads as numbers, but those would drop something that marks a code.
   *
   * @param example such as {@code 007}
   */
  record Codes(Decided asNumbers, String example) implements Inference {
    @Override
    public long fitting() {
      return asNumbers.fitting;
    }

    @Override
    public Optional<Decided> decided() {
      var notes = new ArrayList<>(asNumbers.notes);
      notes.add(
          "\"%s\" became %s. If it is a code, keep this column as text."
              .formatted(example, asNumbers.reading.read(example)));
      return Optional.of(new Decided(asNumbers.reading, asNumbers.fitting, notes));
    }
  }

  /**
   * The user must choose.
   *
   * @param reason a sentence that quotes the column
   */
  record Ambiguous(String reason, List<Choice> choices, long fitting) implements Inference {}

  /** No text of the column can be read. */
  record NothingFits() implements Inference {
    @Override
    public long fitting() {
      return 0;
    }
  }
}
