package dev.irefine.expressions.grel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.expressions.grel.date.DateOrder;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The right results where OpenRefine 3.9.5 gives wrong ones. The manual lists them. */
class CorrectionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          isError(7 % 0)                                        # true
          isError((7).toString('%q'))                           # true
          1e3 + 1.5E-1                                          # 1000.15
          9223372036854775808                                   # 9.223372036854776E18
          '[5000000000]'.parseJson()[0]                         # 5000000000
          mod(5000000000, 7)                                    # 2
          round(9007199254740993)                               # 9007199254740993
          jsonize(1e19)                                         # 1.0E19
          [gcd(12, -18), lcm(1.5, 2), factn(2, 3)]              # [6.0, 6.0, 2]
          range(2.0)                                            # [0, 1]
          random(1.5, 1.6) < 1.6                                # true
          xor(false, false, true)                               # true
          '3/4/2015 12:05 am'.toDate()                          # 2015-03-04T00:05:00Z
          '3/4/2015 12:05 pm'.toDate()                          # 2015-03-04T12:05:00Z
          '3/4/2015 2:30:15.5'.toDate()                         # 2015-03-04T02:30:15.5Z
          '20150304'.toDate()                                   # 2015-03-04T00:00:00Z
          isError('43831'.toDate())                             # true
          isError('March April 2015'.toDate())                  # true
          '4 May 1500'.toDate()                                 # 1500-05-04T00:00:00Z
          '1500-05-04'.toDate('yyyy-MM-dd')                     # 1500-05-04T00:00:00Z
          '4 May 1500'.toDate('d MMM yyyy')                     # 1500-05-04T00:00:00Z
          '2015-03-04'.toDate(false)                            # 2015-03-04T00:00:00Z
          '2015-03-04 14:30:00-05:00'.toDate()                  # 2015-03-04T19:30:00Z
          '2021-06-07T08:09:10+02:00'.toDate().toString()       # 2021-06-07T08:09:10+02:00
          '2021-06-07T08:09:10.123Z'.toDate().datePart('ms')    # 123
          '2020'.toDate().inc(5000000000, 'ms')                 # 2020-02-27T20:53:20Z
          'abc'.replaceEach(['a', 'b', 'c'], ['1', '2'])        # 122
          'Main St'.replaceEach(['St'], ['Street'])             # Main Street
          'ab'.replaceEach(['a', 'b'], ['b', 'a'])              # ba
          'abc'.find('')                                        # []
          `'#a,b'.smartSplit()`                                 # `["#a", "b"]`
          'http://a.org/?x=1&y=a%26b'.parseUri().query_params.y # a&b
          [1, 2] + '!'                                          # [1, 2]!
          cell + '!'                                            # abc!
          facetCount(cell, 'value', 'v')                        # 1
          [cell.type(), row.type()]                             # ["cell", "row"]
          """)
  void givesTheRightResult(String source, String result) {
    var grid = new FakeGrid(List.of("v")).add("abc");
    grid.dateOrder = DateOrder.MONTH_FIRST;
    assertThat(EvaluationResults.describe(grid.evaluate(Expression.parse(source), "v").get(0)))
        .isEqualTo(result);
  }
}
