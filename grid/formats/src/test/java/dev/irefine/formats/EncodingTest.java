package dev.irefine.formats;

import static dev.irefine.formats.spi.LoadOptions.DEFAULT;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.formats.text.TextFiles;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingTest extends Loads {
  @ParameterizedTest
  @CsvSource({
    "windows-1251, Москва Новосибирск Екатеринбург",
    "KOI8-R, Москва Новосибирск Екатеринбург",
    "windows-1250, Łódź Świętokrzyskie Gdańsk Częstochowa",
    "windows-1254, İstanbul Şanlıurfa Eskişehir Muğla",
    "windows-1257, Rīga Liepāja Jēkabpils Cēsis",
    "windows-1252, Müller aus Köln",
    "windows-31j, 東京都と大阪府の髙橋さん",
    "x-windows-949, 서울특별시 부산광역시",
    "UTF-8, é"
  })
  void theOnlyFieldThatIsNotAsciiCountsWhereverItIs(String encoding, String field)
      throws CharacterCodingException {
    String text = "id,name\n" + "1,plain name and more words\n".repeat(12_000) + "2," + field;
    assertThat(TextFiles.decode(bytes(text, encoding), "")).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "µg", "12 °C", "£5.20", "€ 40", "m²", "it’s", "§ 12", "½ cup", "(£)", "O’Brien", "µg/m³",
        "Brand™"
      })
  void oneSignInEnglishIsReadAsItself(String sign) {
    String text = "sample,unit\nriver water,none\ndrinking water," + sign + "\n";
    for (String encoding : List.of("windows-1252", "UTF-8")) {
      assertThat(lines(load(write("t.csv", bytes(text, encoding)))))
          .endsWith("drinking water|" + sign);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "cp932, windows-31j, ㈱髙①",
    "shift_jis, windows-31j, ㈱髙①",
    "cp949, x-windows-949, 똠방각하",
    "euc-kr, x-windows-949, 똠방각하",
    "gb2312, GBK, 朱镕基",
    "gbk, x-mswin-936, 5€ 整",
    "cp950, x-windows-950, 恒€",
    "iso-8859-1, windows-1252, “5 €”",
    "latin_1, ISO-8859-1, é\u0081é",
    "mac_roman, x-MacRoman, café",
    "utf-8-sig, UTF-8, café",
    "utf_16_le, UTF-16LE, café"
  })
  void namesMeanWhatTheyDoInBrowsersAndPython(String name, String encoding, String cell) {
    Path file = write("t.csv", bytes("a,b\n1," + cell + "\n", encoding));
    assertThat(lines(load(file, DEFAULT.encoding(name)))).containsExactly("a|b", "1|" + cell);
  }

  @Test
  void adviceNamesOnlyEncodingsThatReadTheFile() {
    Path file = write("t.csv", bytes("a,b\n1,Москва\n2,Екатеринбург\n", "windows-1251"));
    assertThat(reason(() -> load(file, DEFAULT.encoding("cp932"))))
        .contains("--encoding windows-1251")
        .doesNotContain("UTF-8");
  }

  @Test
  void strayBytesInUtf8AreRefusedByTheirLine() {
    String mostly = new String("a,b\n1,Köln\n2,Genève\n3,Zürich\n".getBytes(UTF_8), ISO_8859_1);
    Path file = write("t.csv", (mostly + "4,Müller Peña Ångström\n").getBytes(ISO_8859_1));
    assertThat(reason(() -> load(file))).startsWith("line 5 has bytes that are not UTF-8.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ISO-8859-15  | text/csv; charset="iso-8859-15" | 5 €
          ISO-8859-15  | text/html                       | <meta charset=latin9>5 €
          ISO-8859-15  | text/html                       | <!-- <meta charset=koi8-r> --><meta http-equiv="Content-Type" content="text/html; charset=iso-8859-15">5 €
          ISO-8859-15  | text/xml                        | <?xml version="1.0" encoding="ISO-8859-15"?><a>5 €</a>
          ISO-8859-15  | text/html; charset=iso-8859-15  | <meta charset=koi8-r>5 €
          windows-1252 | text/plain; charset=ISO-8859-1  | 5 €
          UTF-8        | text/plain; charset=ISO-8859-1  | café
          UTF-8        | text/plain; charset=no-such     | café
          UTF-16BE     | text/plain; charset=utf-16be    | 東京
          UTF-16LE     | text/plain; charset=utf-16le    | ab
          """)
  void aDeclaredEncodingCountsUnlessTheBytesAreUtf8(String encoding, String type, String text)
      throws CharacterCodingException {
    assertThat(TextFiles.decode(bytes(text, encoding), type)).isEqualTo(text);
  }

  private static byte[] bytes(String text, String encoding) {
    return text.getBytes(Charset.forName(encoding));
  }
}
