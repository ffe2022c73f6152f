package dev.irefine.model.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MojibakeTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"Zürich", "voilà", "it’s £5", "Łódź", "Москва", "東京", "JOSÉ", "Ștefan", "👍"})
  void textThatWasMisreadOnceOrTwiceComesBack(String text) {
    String once = new String(text.getBytes(UTF_8), ISO_8859_1);

    assertThat(Mojibake.repair(once)).isEqualTo(text);
    assertThat(Mojibake.repair(new String(once.getBytes(UTF_8), ISO_8859_1))).isEqualTo(text);
  }

  @Test
  void windowsPunctuationIsUnderstoodAndCorrectPartsAreKept() {
    String garbled = new String("it’s Köln".getBytes(UTF_8), Charset.forName("windows-1252"));

    assertThat(Mojibake.repair(garbled + ", Genève")).isEqualTo("it’s Köln, Genève");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "São Paulo",
        "CAFÉ™",
        "„Spaß“",
        "“café…”",
        "“IRMÃ”",
        "ÚŽASNÝ",
        "« été\u00A0»",
        "2×½",
        "VÝŠKA"
      })
  void correctTextIsKept(String text) {
    assertThat(Mojibake.repair(text)).isEqualTo(text);
  }
}
