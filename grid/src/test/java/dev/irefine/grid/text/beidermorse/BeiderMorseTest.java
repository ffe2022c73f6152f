package dev.irefine.grid.text.beidermorse;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.language.bm.NameType;
import org.apache.commons.codec.language.bm.PhoneticEngine;
import org.apache.commons.codec.language.bm.RuleType;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Commons Codec is the reference. {@code -Dnames=N} tries more names of each kind. */
class BeiderMorseTest {
  private static final int NAMES = Integer.getInteger("names", 150);
  private static final PhoneticEngine REFERENCE =
      new PhoneticEngine(NameType.GENERIC, RuleType.APPROX, true);

  private static final Pattern SILENT_E = Pattern.compile("e[-\\x00- ]*$");

  private static final List<String> PARTICLES =
      List.of(
          "", "d'", "D'", "de ", "de la ", "De-", "del ", "della ", "van ", "von  ", "dos ", "l ");
  private static final List<String> GAPS =
      List.of(
          " ", "  ", "-", "\t", "\n", "\r\n", "\u2028", "\0", ".", "'", "\"", "7", "😀", "中", "İ");
  private static final List<String> SYLLABLES =
      List.of(
          "a e i o u y ber man son sen ski ova van les au ei oje ve ch sch x z ge gui tz h j c burg lander"
              .split(" "));

  private final BeiderMorse keys = new BeiderMorse();

  static Stream<String> languages() {
    return RuleFile.read("gen_languages").map(fields -> fields.get(0));
  }

  @ParameterizedTest
  @MethodSource("languages")
  void namesMadeOfALanguagesOwnRulesHaveTheKeysOfCommonsCodec(String language) {
    List<String> rules =
        examples("gen_rules_" + language, fields -> fields.get(1) + fields.get(0) + fields.get(2));
    List<String> clues =
        examples("gen_lang", fields -> fields.get(1).contains(language) ? fields.get(0) : "");
    check(
        language.hashCode(),
        random -> {
          String letters = instance(random, some(random, rules, 6));
          String clue = instance(random, pick(random, clues));
          return random.nextBoolean() ? clue + letters : letters + clue;
        });
  }

  @Test
  void soHaveNamesWithParticlesAndOddGaps() {
    check(
        1,
        random ->
            some(random, PARTICLES, 3)
                + some(random, SYLLABLES, 2)
                + some(random, GAPS, 2)
                + some(random, SYLLABLES, 2)
                + some(random, GAPS, 2));
    check(2, random -> some(random, PARTICLES, 4) + some(random, List.of("d", "k", "l", "i"), 2));
  }

  @Test
  void soHaveAddressesWhoseLanguagesContradictEachOther() {
    check(
        3,
        random ->
            "%s%s.%s%d@%s.org"
                .formatted(
                    some(random, SYLLABLES, 3),
                    pick(random, List.of("", "ñ", "ß", "ñß", "é")),
                    some(random, SYLLABLES, 3),
                    random.nextInt(100),
                    some(random, SYLLABLES, 4)));
  }

  @Test
  void aGapIsOneLetterToTheRulesThatLookAcrossIt() {
    check(5, random -> "Mc" + some(random, SYLLABLES, 2) + some(random, GAPS, 2) + "er");
  }

  @Test
  void aSilentLastEGivesOpenRefinesKey() {
    assertThat(keys.key("Fitzcharlotte")).isEqualTo("fQtsxirlot");
  }

  @Test
  void longTextHasTheKeysOfCommonsCodec() {
    check(4, random -> some(random, SYLLABLES, 40));
  }

  @Test
  void aHugeCellNeedsNoDeepStack() {
    assertThat(keys.key("kasa ".repeat(20_000))).hasSize(80_000);
    assertThat(keys.key("da ".repeat(5_000) + "a")).isEqualTo("(".repeat(5_000) + "a");
  }

  @ParameterizedTest
  @MethodSource("languages")
  void theRuleFilesAreAsTheSearchAssumes(String language) {
    assertThat(examples("gen_rules_" + language, fields -> fields.get(3)))
        .allMatch(sounds -> sounds.matches("[\\p{Alnum}(|)\\[+\\]]*"), "sounds are in ASCII");
    assertThat(examples("gen_approx_" + language, fields -> fields.get(3)))
        .allMatch(
            sounds -> Stream.of(Sound.choices(sounds)).anyMatch(s -> s.origins() == Origins.ANY),
            "blurring has no dead end");
    assertThat(
            Stream.of("gen_rules_" + language, "gen_approx_" + language, "gen_approx_common")
                .flatMap(RuleFile::read))
        .allMatch(
            rule ->
                Stream.of(Sound.choices(rule.get(3).replace("\"", "")))
                    .allMatch(
                        sound ->
                            sound.length()
                                <= Transcription.MOST_BYTES * (rule.get(0).length() - 2)),
            "the tape keeps up with the rules");
  }

  private void check(int seed, Function<Random, String> names) {
    var random = new Random(seed);
    for (int i = 0; i < NAMES; i++) {
      String name = names.apply(random);
      // Newer versions than OpenRefine's part from it on an English name's last e.
      if (!SILENT_E.matcher(name).find()
          || !REFERENCE.getLang().guessLanguage(name).equals("english")) {
        assertThat(keys.key(name))
            .as(name)
            .isEqualTo(StringUtils.substringBefore(REFERENCE.encode(name), '|'));
      }
    }
  }

  private static List<String> examples(String file, Function<List<String>, String> pattern) {
    return RuleFile.read(file).map(pattern).map(text -> text.replace("\"", "")).distinct().toList();
  }

  /** A text that some patterns may match. */
  private static String instance(Random random, String patterns) {
    return Shape.of("", patterns).from().stream()
        .map(Shape.Slot::letters)
        .filter(letters -> !letters.isEmpty())
        .map(letters -> String.valueOf(letters.charAt(random.nextInt(letters.length()))))
        .collect(joining());
  }

  private static String some(Random random, List<String> parts, int most) {
    return Stream.generate(() -> pick(random, parts))
        .limit(random.nextInt(most + 1))
        .collect(joining());
  }

  private static String pick(Random random, List<String> parts) {
    return parts.get(random.nextInt(parts.size()));
  }
}
