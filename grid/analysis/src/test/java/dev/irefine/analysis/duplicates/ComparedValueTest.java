package dev.irefine.analysis.duplicates;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.model.text.Similarities;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparedValueTest {
  @ParameterizedTest
  @CsvSource({
    "Smith, smtih, ONE_EDIT",
    "1971-06-24, 1971-05-25, CLOSE",
    "Rob, Roberta, PART",
    "'Roe, Jane', Jane Ann Roe, PART",
    "Tom, Thomas, SIMILAR",
    "A short history of the Nordic lands, The Nordic lands: a long history, SIMILAR",
    "m, f, DIFFERENT",
    "1971-06-24, 1988-11-30, DIFFERENT"
  })
  void gradesHowTwoValuesDiffer(String a, String b, MatchLevel level) {
    assertThat(value(a).compare(value(b))).isEqualTo(level);
    assertThat(value(b).compare(value(a))).isEqualTo(level);
  }

  @Test
  void theQuickBoundHidesNoCloseValue() {
    var random = new Random(1);
    for (int i = 0; i < 5_000; i++) {
      String a = text(random);
      String b = text(random);
      if (!a.equals(b)) {
        MatchLevel level = value(a).compare(value(b));
        assertThat(value(a).bestPossible(value(b))).as(a + " " + b).isLessThanOrEqualTo(level);
        assertThat(level.compareTo(MatchLevel.CLOSE) <= 0)
            .as(a + " " + b)
            .isEqualTo(Similarities.edits(a, b) <= 2);
      }
    }
  }

  private static String text(Random random) {
    return random
        .ints(5 + random.nextInt(3), 'a', 'e')
        .mapToObj(Character::toString)
        .collect(joining());
  }

  private static ComparedValue value(String text) {
    return ComparedValue.of(Normalization.fold(text), 1);
  }
}
