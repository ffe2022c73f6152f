package dev.irefine.expressions.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.apache.commons.codec.language.DaitchMokotoffSoundex;
import org.junit.jupiter.api.Test;

class PhoneticTest {
  private static final List<String> PIECES =
      List.of(
          "a e i o u y b c ch ck d dzh g gh h j k kn l m mn n nm p ph r rs s sch st t tsch th w x z ß é ę ţ ł ж 7 - ' . Mac ough tion"
              .split(" "));

  private final Random random = new Random(1);

  @Test
  void daitchMokotoffIsCommonsCodecsWhereSignsAreLettersWithNoCode() {
    var reference = new DaitchMokotoffSoundex();
    for (int trial = 0; trial < 50_000; trial++) {
      String text = text();

      assertThat(Phonetic.DAITCH_MOKOTOFF.encode(text))
          .as(text)
          .isEqualTo(reference.encode(text.replaceAll("[^\\p{L} ]", "ª")));
    }
  }

  @Test
  void metaphone3IsTheSameInEveryLocale() {
    assertThat(Phonetic.METAPHONE3.encode("knight")).isEqualTo("NT");
    assertThat(Phonetic.METAPHONE3.encode("ivy")).isEqualTo("AF");
  }

  @Test
  void beiderMorseGivesTheFirstPronunciation() {
    assertThat(Phonetic.BEIDER_MORSE.encode("Schwarz")).isEqualTo("svYrts");
  }

  @Test
  void beiderMorseRefusesLongText() {
    assertThatThrownBy(() -> Phonetic.BEIDER_MORSE.encode("kasa ".repeat(20_000)))
        .hasMessageContaining("more than 1,000 characters");
  }

  private String text() {
    return random
        .ints(random.nextInt(10), 0, PIECES.size() + 3)
        .mapToObj(i -> i < PIECES.size() ? PIECES.get(i) : " ")
        .collect(Collectors.joining());
  }
}
