package dev.irefine.analysis.convert;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberReadingTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          $1,200 | $800 | 95 | tbc                       => 1200 | 800 | 95 | ?
          1.200,50 € | 3 EUR | 12,- € | 7 euros          => 1200.5 | 3 | 12.0 | 7
          1.000 | 2.500 | 95                             => --decimal . or --decimal ,
          1,200 | 800                                    => --decimal . or --decimal ,
          €1.659 | €1.729                                => --decimal . or --decimal ,
          1.000 | 1.234.567                              => 1000 | 1234567
          1.000 | 0.125                                  => 1.0 | 0.125
          1.5 | 2,5                                      => --decimal . or --decimal ,
          1.5 | 2.5 | 3.5 | 4,5                          => 1.5 | 2.5 | 3.5 | ?
          1.5 | 2.5 | 3.5 | 4,5 | 1,200                  => --decimal . or --decimal ,
          1.200 kg | 2.500 kg | 0.5 g                    => --decimal . or --decimal ,
          1'200.5 | 1 200 | 12,34,567 | 1,2,3 | 12 34    => 1200.5 | 1200 | 1234567 | ? | ?
          ($1,200.5) | $(3) | -$4 | $-5 | 6- | −7 | +8   => -1200.5 | -3 | -4 | -5 | -6 | -7 | 8
          1 | (2 | --3 | -(4) | 5-6 | <7 | 8+ | 10²      => 1 | ? | ? | ? | ? | ? | ? | ?
          ١٬٢٠٠٫٥ | १२३ | １２                           => 1200.5 | 123 | 12
          12% | 7.5 % | 40 | (3%) | 9x%                  => 12 | 7.5 | 40 | -3 | ?
          12% | 0.05                                     => --unit % or --unit
          0.05% | 0.07 | 0.08                            => 0.05 | 0.07 | 0.08
          10% | 1200 | 3400                              => ? | 1200 | 3400
          2 kg | 3KG | 4 kilograms | 5 kgs. | 300 g      => 2 | 3 | 4 | 5 | ?
          12.0 oz. | 16 ounce | 12 OZ | 12 fl oz         => 12.0 | 16 | 12 | ?
          2 kg | 300 g                                   => --unit g or --unit kg
          2 | 3 | 300 g                                  => 2 | 3 | ?
          $5 | $6 | €7 | 8 USD | $1.2m | $3k             => 5 | 6 | ? | 8 | ? | ?
          5k | 12k | 800 | 3 million                     => ? | ? | 800 | ?
          1.2m | 3m | 800                                => --unit m or --unit
          1.8 m | 2 metres                               => 1.8 | 2
          5 MW | 6 MW | 7 mW                             => 5 | 6 | ?
          1 patient | 33 Patients | 4 patxents           => 1 | 33 | ?
          10 | 11 | 1x | Q3 | A-12                       => 10 | 11 | ? | ? | ?
          1.5e3 | 9007199254740993 | 1e999               => 1500.0 | 9007199254740993 | ?
          1 | 12345678901234567890                       => 1 | ?
          """)
  void aColumnIsReadOneWayOrAsks(String column, String expected) {
    assertThat(Columns.outcome(TargetType.NUMBER, column)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"02134", "+4930123456", "3E2"})
  void oneCodeMarksItsColumn(String code) {
    assertThat(Columns.infer(TargetType.NUMBER.unspecified(), List.of("12", code)))
        .isInstanceOf(Inference.Codes.class);
  }

  @Test
  void aReadingOfWholeNumbersNeverGuessesAtALaterMark() {
    Reading reading =
        Columns.infer(TargetType.NUMBER.unspecified(), List.of("12")).decided().get().reading();

    assertThat(reading.read("1,200")).isNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"en-US", "de-DE", "de-CH", "fr-FR", "nl-NL", "sv-SE", "pt-BR", "ar-EG", "fa-IR"})
  void whatALocaleWritesIsReadBackOrRefused(String tag) {
    var random = new Random(tag.hashCode());
    NumberFormat format = NumberFormat.getInstance(Locale.forLanguageTag(tag));
    int decided = 0;
    for (int trial = 0; trial < 100; trial++) {
      List<Double> values =
          Stream.generate(() -> random.nextInt(-9_999, 999_999) / Math.pow(10, random.nextInt(4)))
              .limit(2)
              .toList();
      List<String> texts = values.stream().map(format::format).toList();
      var reading = Columns.infer(TargetType.NUMBER.unspecified(), texts).decided();
      if (reading.isPresent()) {
        decided++;
        assertThat(texts.stream().map(reading.get().reading()::read))
            .as("%s", texts)
            .extracting(value -> ((Number) value).doubleValue())
            .isEqualTo(values);
      }
    }
    assertThat(decided).isGreaterThan(50);
  }

  @Test
  void mergedEvidenceEqualsWholeEvidenceAmongAnyNumberOfUnits() {
    var texts = new ArrayList<>(Collections.nCopies(2000, "1.200 beds"));
    var random = new Random(1);
    for (int i = 0; i < 1500; i++) {
      texts.add("7 street " + (char) ('a' + i % 26) + (char) ('a' + i / 26 % 26) + "x");
    }
    texts.add("2,5 beds");
    Collections.shuffle(texts, random);
    ReadingEvidence merged = ReadingEvidence.of(TargetType.NUMBER);
    for (String text : texts) {
      ReadingEvidence one = ReadingEvidence.of(TargetType.NUMBER);
      one.add(text, 1);
      merged.merge(one);
    }

    assertThat(merged.infer()).isEqualTo(Columns.infer(TargetType.NUMBER.unspecified(), texts));
    assertThat(merged.infer().decided().get().reading().read("1.200 beds")).isEqualTo(1200L);
  }
}
