package dev.irefine.expressions.grel;

import static dev.irefine.expressions.grel.FakeGrid.evaluate;
import static dev.irefine.expressions.grel.FakeGrid.evaluateLeniently;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.model.cell.CellError;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          2021-02-30           | ``                 | 2021-03-02T00:00:00Z
          31 April 2021        | ``                 | 2021-05-01T00:00:00Z
          25/12/2020           | 'MM/dd/yyyy'       | 2022-01-12T00:00:00Z
          19372109             | 'yyyyMMdd'         | 1938-09-09T00:00:00Z
          2021-03-04 25:00     | 'yyyy-MM-dd HH:mm' | 2021-03-05T01:00:00Z
          2021-03-04 10:61     | 'yyyy-MM-dd HH:mm' | 2021-03-04T11:01:00Z
          2021-03-04 or later  | 'yyyy-MM-dd'       | 2021-03-04T00:00:00Z
          21/3/24              | 'dd/MM/yyyy'       | 0024-03-21T00:00:00Z
          2020-05-13           | 'yyyy-dd-MM'       | 2021-01-05T00:00:00Z
          25/04/2021           | true               | 2021-04-25T00:00:00Z
          04/25/2021           | false              | 2021-04-25T00:00:00Z
          03/04/2021           | ``                 | 2021-03-04T00:00:00Z
          32/01/21             | ``                 | 2032-01-21T00:00:00Z
          25/4/45              | false              | 2045-04-25T00:00:00Z
          4 Marble 2021        | ``                 | 2021-03-04T00:00:00Z
          Mon 4 March 2021     | ``                 | 2021-03-04T00:00:00Z
          4 May 2021 12:00 BST | ``                 | 2021-05-04T06:00:00Z
          14:30:00             | ``                 | 1970-01-01T14:30:00Z
          """)
  void onlyALenientStepInventsADate(String text, String arguments, String invented) {
    String code = "value.toDate(" + arguments + ")";
    assertThat(evaluate(code, text)).isInstanceOf(CellError.class);
    assertThat(EvaluationResults.describe(evaluateLeniently(code, text))).isEqualTo(invented);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          YYYY-MM-DD HH:mm:ss   | 2020-12-30 12:05:09
          yyyy-mm-dd hh:mm:ss   | 2020-12-30 12:05:09
          DD/MM/YYYY HH:MM:SS   | 30/12/2020 12:05:09
          YYYYMMDDhhmmss        | 20201230120509
          hh:mm:ss dd.mm.yy     | 12:05:09 30.12.20
          dd-mmm-yyyy h:mm:ss a | 30-Dec-2020 12:05:09 PM
          yyyy-DDD HH:mm:ss     | 2020-365 12:05:09
          """)
  void aPatternReadsAndWritesTheDateMeant(String pattern, String text) {
    Object date = evaluate("value.toDate('" + pattern + "')", text);
    assertThat(EvaluationResults.describe(date)).isEqualTo("2020-12-30T12:05:09Z");
    assertThat(evaluate("value.toString('" + pattern + "')", date)).isEqualTo(text);
  }

  @Test
  void aPatternForStrftimeIsAnError() {
    assertThat(evaluate("now().toString('%Y-%m-%d')", null)).asString().contains("yyyy-MM-dd");
  }

  @Test
  void anyNumbersGiveThatVeryDayOrElseAnError() {
    var layouts =
        Map.of(
            "%1$d-%2$02d-%3$02d",
            "",
            "%1$d/%2$d/%3$d",
            "false",
            "%3$d/%2$d/%1$d",
            "false",
            "%2$02d/%3$02d/%1$d",
            "true",
            "%3$d.%2$d.%1$d",
            "'d.M.yyyy'",
            "%1$d%2$02d%3$02d",
            "'YYYYMMDD'",
            "%2$d-%3$d-%1$d",
            "'mm-dd-yyyy'");
    var random = new Random(15);
    for (int i = 0; i < 1000; i++) {
      int year = 1000 + random.nextInt(1200);
      int month = random.nextInt(16);
      int day = random.nextInt(35);
      boolean exists = month >= 1 && month <= 12 && YearMonth.of(year, month).isValidDay(day);
      layouts.forEach(
          (layout, arguments) -> {
            String text = String.format(Locale.ROOT, layout, year, month, day);
            var result =
                assertThat(evaluate("value.toDate(" + arguments + ")", text))
                    .as("%s by %s", text, arguments);
            if (exists) {
              result.isEqualTo(
                  LocalDate.of(year, month, day).atStartOfDay().atOffset(ZoneOffset.UTC));
            } else {
              result.isInstanceOf(CellError.class);
            }
          });
    }
  }
}
