package dev.irefine.model.error;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WordsTest {
  @Test
  void numbersAreGroupedAsInAmericanEnglish() {
    var random = new Random(1);
    for (int trial = 0; trial < 2000; trial++) {
      long number = random.nextLong() >> random.nextInt(Long.SIZE);
      assertThat(Words.number(number)).isEqualTo(String.format(Locale.US, "%,d", number));
    }
  }
}
