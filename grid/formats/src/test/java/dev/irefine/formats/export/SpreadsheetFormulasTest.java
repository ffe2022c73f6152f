package dev.irefine.formats.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpreadsheetFormulasTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "=1+1",
        "=A1",
        "=HYPERLINK(\"http://example.org\")",
        "+cmd|' /C calc'!A0",
        "-cmd|calc!A0",
        "-2+3+cmd|' /C calc'!A0",
        "-2+3+SUM(A1:A2)",
        "@SUM(1,2)",
        "@sum(a1)",
        "+LOG10(5)",
        "- SUM(A:A)",
        "+NOW()",
        "@SUM(s)",
        "+HYPERLINK (\"http://example.org\")",
        "-2+3",
        "+1*2",
        "-1+A1",
        "+A1",
        "-$B$2",
        "+A1&\"x\"",
        "+Sheet2!A1",
        "+'file:///tmp/a.ods'#$Sheet1.A1",
        "\t=1+1",
        "\r=1+1",
        "\n@SUM(1)",
        "\t\r +cmd|'x'!A0",
        " =1+1",
        "＝1+1",
        "＠SUM（1）",
        "+44 20 7946 0000+WEBSERVICE(A1)",
        "- a bullet&HYPERLINK(A1)",
        "+SUM\0(1)"
      })
  void whatASpreadsheetWouldRunIsAFormula(String text) {
    assertThat(isFormula(text)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "+44 20 7946 0000",
        "+1 (555) 010-0199",
        "+1-555-010-0199",
        "+44(0)20 7946 0000 ext. 12",
        "+49 30/123456",
        "+1 555 0100 x12",
        "+33 1 23 45 67 89 (mobile)",
        "+1 555 0100; +1 555 0101",
        "+1-800-FLOWERS",
        "＋81 3-1234-5678",
        "- a bullet",
        "-item",
        "- fish & chips (see below)",
        "- author(s) unknown",
        "- one\n- two",
        "- A4",
        "- 2 + 2 seats",
        "- \"quoted\"",
        "- news | sport",
        "- Great!",
        "+ pros",
        "@handle",
        "@bob42",
        "@a_b thanks! #tag",
        "@ada@example.org",
        "@ada (Ada Lane)",
        "-5",
        "-1,234.50",
        "-1.5E+3",
        "-5%",
        "-$5.00",
        "-5 °C",
        "+/-",
        "--",
        "-",
        "=",
        "@",
        "",
        "\ttext",
        " ",
        "a=b",
        "ｶﾅ"
      })
  void telephoneNumbersBulletsHandlesAndAmountsAreNot(String text) {
    assertThat(isFormula(text)).isFalse();
  }

  @Test
  void aLongCellOverflowsNoStack() {
    assertThat(isFormula("+1".repeat(200_000))).isTrue();
    assertThat(isFormula("- a (" + "b ".repeat(200_000))).isFalse();
  }

  private static boolean isFormula(String text) {
    byte[] utf8 = ("=" + text + "(").getBytes(UTF_8);
    return SpreadsheetFormulas.isFormula(utf8, 1, utf8.length - 1);
  }
}
