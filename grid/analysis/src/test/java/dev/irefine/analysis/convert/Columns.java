package dev.irefine.analysis.convert;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.model.cell.Cells;
import dev.irefine.model.json.JsonFields;
import java.util.List;
import java.util.Objects;

/** Infers readings from texts, without Spark. */
final class Columns {
  private Columns() {}

  static Inference infer(Reading given, List<String> texts) {
    ReadingEvidence evidence = given.newEvidence();
    texts.forEach(text -> evidence.add(text, 1));
    return evidence.infer();
  }

  /**
   * What becomes of some texts that are joined by bars. A text that is left is a question mark. An
   * ambiguous column gives the options that it offers.
   */
  static String outcome(TargetType type, String column) {
    List<String> texts = List.of(column.split(" *\\| *", -1));
    Inference inference = infer(type.unspecified(), texts);
    if (inference instanceof Inference.Ambiguous question) {
      return question.choices().stream()
          .map(choice -> String.join(" ", choice.options()).strip())
          .collect(joining(" or "));
    }
    Reading reading =
        inference.decided().map(Inference.Decided::reading).orElse(type.unspecified());
    assertThat(Reading.fromJson(new JsonFields(reading.toJson()))).isEqualTo(reading);
    assertThat(texts.stream().map(reading::read).filter(Objects::nonNull))
        .hasSize((int) inference.fitting());
    return texts.stream()
        .map(reading::read)
        .map(value -> value == null ? "?" : Cells.label(value).replace("T00:00:00Z", ""))
        .collect(joining(" | "));
  }
}
