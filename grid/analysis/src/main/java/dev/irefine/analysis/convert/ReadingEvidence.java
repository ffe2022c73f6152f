package dev.irefine.analysis.convert;

import java.io.Serializable;

/**
 * What the text of a column tells about its reading. Its size is bounded, and it does not depend on
 * the order in which texts are added or merged.
 */
public sealed interface ReadingEvidence extends Serializable
    permits NumberEvidence, DateEvidence, BooleanEvidence {

  static ReadingEvidence of(TargetType type) {
    return type.unspecified().newEvidence();
  }

  /** Counts a text that some rows hold. */
  void add(String text, long rows);

  /** Adds evidence that started from the same reading, and returns this. */
  ReadingEvidence merge(ReadingEvidence other);

  Inference infer();
}
