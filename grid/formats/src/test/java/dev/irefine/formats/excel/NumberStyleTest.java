package dev.irefine.formats.excel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.formats.sheet.SheetValues;
import dev.irefine.model.cell.Cells;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberStyleTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          General                             | 44256           | 44256
          0.00E+00                            | 44256           | 44256
          Standard                            | 44256           | 44256
          0.00 USD                            | 3               | 3
          0 ms                                | 3               | 3
          0 "days"                            | 3               | 3
          0\\ \\h                             | 3               | 3
          [Red][<0]0;[$MYR-4409]0             | 3               | 3
          _-* #,##0\\ _m_k                    | 3               | 3
          [$-40A]d "de" mmmm "de" yyyy;@      | 44256           | 2021-03-01T00:00:00Z
          yyyy"年"m"月"                        | 44256           | 2021-03-01T00:00:00Z
          MMM                                 | 44256           | 2021-03-01T00:00:00Z
          h:mm AM/PM                          | 44256.75        | 2021-03-01T18:00:00Z
          d/m/y                               | 44256.999999999 | 2021-03-02T00:00:00Z
          d/m/y                               | 1               | 1900-01-01T00:00:00Z
          d/m/y                               | 59              | 1900-02-28T00:00:00Z
          d/m/y                               | 60              | 1900-02-29
          d/m/y                               | 61              | 1900-03-01T00:00:00Z
          d/m/y                               | -363            | 1899-01-01T00:00:00Z
          d/m/y                               | 20210301        | 20210301
          mm:ss.0                             | 0.00001736111   | 00:00:01.500
          yyyy-mm-dd hh:mm:ss,000             | 44256.5         | 2021-03-01T12:00:00Z
          [h]:mm                              | -1.5            | -36:00:00
          00000                               | 2134            | 02134
          00000                               | 1234567         | 1234567
          00000                               | 1.5             | 1.5
          000\\-00\\-0000                     | 12345678        | 012-34-5678
          00000;@                             | 501             | 00501
          00000_ ;\\-00000                    | 501             | 00501
          00000_ ;\\-00000                    | -501            | -501
          [$-10409]00000                      | 501             | 00501
          [Blue]00\\.00\\.00                  | 501             | 00.05.01
          [<=9999999]0000000;00000000         | 501             | 0000501
          [<=99999]00000;00000\\-0000         | 5011234         | 00501-1234
          [<=9999999]###\\-####;(###) ###-#### | 2125550123     | (212) 555-0123
          0#" "##" "##" "##" "##              | 123456789       | 01 23 45 67 89
          "ID-"0000                           | 7               | ID-0007
          00.00                               | 5               | 5
          00" kg"                             | 5               | 5
          00%                                 | 5               | 5
          [$€-407]00                          | 5               | 5
          [Red]#,##0;(#,##0)                      | 5000            | 5000
          [Red]#\\ ###\\ ##0                   | 5000            | 5000
          dd/mm/yyyy;0                        | 44256           | 2021-03-01T00:00:00Z
          [<100]0;yyyy\\-mm\\-dd              | 99              | 99
          [<100]0;yyyy\\-mm\\-dd              | 44256           | 2021-03-01T00:00:00Z
          [$-411]ggge"年"                      | 44256           | 2021-03-01T00:00:00Z
          G/標準                                | 44256           | 44256
          """)
  void aFormatSaysWhatANumberMeans(String code, String stored, String label) {
    assertThat(read(NumberStyle.of(code), stored)).isEqualTo(label);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 44256",
    "14, 2021-03-01T00:00:00Z",
    "23, 44256",
    "31, 2021-03-01T00:00:00Z",
    "44, 44256"
  })
  void builtInFormatsAreKnownByNumber(int id, String label) {
    assertThat(read(NumberStyle.of(id, Map.of()), "44256")).isEqualTo(label);
  }

  private static String read(NumberStyle style, String stored) {
    return Cells.label(style.read(SheetValues.number(stored), DateSystem.OF_1900));
  }
}
