package dev.irefine.analysis.convert;

import dev.irefine.model.error.Words;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds which words for yes and no a column has. No word has two meanings, so it never asks. */
final class BooleanEvidence implements ReadingEvidence {
  private static final long serialVersionUID = 1;

  private final BooleanReading given;
  private final TreeMap<String, Long> rowsByWord = new TreeMap<>();

  BooleanEvidence(BooleanReading given) {
    this.given = given;
  }

  @Override
  public void add(String text, long rows) {
    if (given.read(text) != null) {
      rowsByWord.merge(BooleanReading.key(text), rows, Long::sum);
    }
  }

  @Override
  public ReadingEvidence merge(ReadingEvidence other) {
    ((BooleanEvidence) other)
        .rowsByWord.forEach((word, rows) -> rowsByWord.merge(word, rows, Long::sum));
    return this;
  }

  @Override
  public Inference infer() {
    if (rowsByWord.isEmpty()) {
      return new Inference.NothingFits();
    }
    return new Inference.Decided(
        given,
        rowsByWord.values().stream().mapToLong(Long::longValue).sum(),
        Stream.of(true, false).flatMap(meaning -> note(meaning).stream()).toList());
  }

  private Optional<String> note(Boolean meaning) {
    List<String> words =
        rowsByWord.keySet().stream()
            .filter(word -> meaning.equals(given.read(word)))
            .map(word -> '"' + word + '"')
            .toList();
    return Optional.of("Read " + Words.list(words) + " as " + meaning + ".")
        .filter(note -> !words.isEmpty());
  }
}
