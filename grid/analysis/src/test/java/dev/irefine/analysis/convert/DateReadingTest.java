package dev.irefine.analysis.convert;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DateReadingTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          03/04/2021 | 25/04/2021 | 5.6.2021      => 2021-04-03 | 2021-04-25 | 2021-06-05
          03/04/2021 | 04-25-2021 | 02/30/2021    => 2021-03-04 | 2021-04-25 | ?
          03/04/2021 | 2021-04-25 | 25 April 2021 => --day-first or --month-first
          03/04/2021 | 25/04/2021 | 04/25/2021    => --day-first or --month-first
          03/04/2021 | 25.04.2021                 => --day-first or --month-first
          03.04.2021 | 04/25/2021                 => --day-first or --month-first
          2021-25-04 | 2021-13-05 | 2021-03-04    => --year-first
          2021-13-05 | 2021-03-04                 => ? | 2021-03-04
          25/04/21 | 13/05/21                     => --day-first or --year-first
          25/04/21 | 03/04/99 | 01/01/40          => 2021-04-25 | 1999-04-03 | ?
          25/04/21 | 31/02/21                     => --day-first or --year-first
          05/05/2021 | 2021/3/4 | 20210304        => 2021-05-05 | 2021-03-04 | 2021-03-04
          Thu, 4th Mar 21 | March 4, 2021 | 04MAR2021 | Fri 4 March 2021 => 2021-03-04 | 2021-03-04 | 2021-03-04 | ?
          4. März 2021 | 1er août 2021 | 4 de marzo de 2021 => 2021-03-04 | 2021-08-01 | 2021-03-04
          4 марта 2021 г. | 2021年3月4日 | ٢٠٢١-٠٣-٠٤ => 2021-03-04 | 2021-03-04 | 2021-03-04
          1 listopada 2021                        => --language hr or --language pl
          1 listopada 2021 | 2 stycznia 2021      => 2021-11-01 | 2021-01-02
          2021-03-04T10:00:00.5+0100 | 4 Mar 2021 2:30 p.m. => 2021-03-04T09:00:00.5Z | 2021-03-04T14:30:00Z
          Thu Mar 4 10:00:00 CET 2021 | 2021-03-04 10:00:00-05 => 2021-03-04T09:00:00Z | 2021-03-04T15:00:00Z
          2021-03-04 | 2021-03-04 10:00-12:00 | 2021-03-04 25:00 | 2021-03-04 10:00 BST => 2021-03-04 | ? | ? | ?
          2021-03-04 | 2021 | March 2021 | 4 March | 12 High Street 2021 | 1,2,2021 => 2021-03-04 | ? | ? | ? | ? | ?
          March 2021 | 2021-04 | 05/2021 | Jan-21 => 2021-03-01 | 2021-04-01 | 2021-05-01 | ?
          1999 | 2021.05 | 10:30                  => ? | ? | ?
          44289 | 44290.5                         => --serial or --serial 1904
          44289.5 | 2021-01-05 | 99999            => 2021-04-03T12:00:00Z | 2021-01-05 | ?
          12345 | 2021-01-05                      => ? | 2021-01-05
          """)
  void aColumnIsReadOneWayOrAsks(String column, String expected) {
    assertThat(Columns.outcome(TargetType.DATE, column)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"en-US", "en-GB", "de", "fr", "es", "pt", "pl", "cs", "hr", "hu", "ru", "tr"})
  void whatALocaleWritesIsReadBackOrRefused(String tag) {
    var random = new Random(tag.hashCode());
    int decided = 0;
    for (int trial = 0; trial < 80; trial++) {
      DateTimeFormatter format =
          DateTimeFormatter.ofLocalizedDate(List.of(FormatStyle.values()).get(trial % 4))
              .withLocale(Locale.forLanguageTag(tag));
      List<OffsetDateTime> dates =
          Stream.generate(() -> LocalDate.ofEpochDay(random.nextInt(20_000)))
              .map(day -> day.atStartOfDay().atOffset(ZoneOffset.UTC))
              .limit(3)
              .toList();
      List<String> texts = dates.stream().map(format::format).toList();
      var reading = Columns.infer(TargetType.DATE.unspecified(), texts).decided();
      if (reading.isPresent()) {
        decided++;
        assertThat(texts.stream().map(reading.get().reading()::read))
            .as("%s", texts)
            .isEqualTo(dates);
      }
    }
    assertThat(decided).isGreaterThan(60);
  }
}
